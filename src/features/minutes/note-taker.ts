import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { dayIn } from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import { defineOperation } from '../../core/operation.ts';
import type { AddressKind } from '../../core/secret-addresses.ts';
import { notifyUser } from '../notifications/index.ts';
import { addFile, fileDetails } from './adding.ts';

export const NOTE_TAKER_ADDRESS: AddressKind = {
  name: 'note-taker',
  path: (token) => `/note-takers/${token}`,
  shownAgain: false,
};

/** Nobody reads the answer that a note taker gets. It tries again and again, so the person hears once a day. */
async function tellOfRefusal(ctx: Context, error: AppError): Promise<void> {
  await notifyUser(ctx, {
    userId: ctx.user.id,
    key: `note-taker:${error.code}:${dayIn(ctx.clock.now(), ctx.user.timeZone)}`,
    kind: 'failed',
    title: 'A meeting from your note taker was not added',
    // These two name a cause without quoting anything that was sent.
    body: error.code === 'empty_note' || error.code === 'unreadable_file' ? error.explain('page') : undefined,
    path: '/settings/note-takers',
    scopes: ['minutes:read'],
  });
}

/** The address is write-only: it cannot touch a meeting that is here, and its answer tells nothing of one. */
export const receiveNote = defineOperation({
  name: 'receive_note',
  title: 'Receive a meeting',
  description: 'Store what a note taker posted to the secret address.',
  scope: 'minutes:write',
  effect: 'write',
  stores: true,
  idempotent: true,
  surfaces: ['cli'],
  input: fileDetails.omit({ note_id: true }).extend({ file: z.instanceof(Uint8Array) }),
  output: z.object({ duplicate: z.boolean() }),
  async run({ file, ...given }, ctx) {
    try {
      return { duplicate: (await addFile(ctx, file, given, { evenIfDeleted: true })).duplicate };
    } catch (error) {
      if (error instanceof AppError) await tellOfRefusal(ctx, error);
      throw error;
    }
  },
});
