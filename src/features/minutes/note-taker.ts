import { z } from 'zod';
import { defineOperation } from '../../core/operation.ts';
import type { AddressKind } from '../../core/secret-addresses.ts';
import { addFile, fileDetails } from './adding.ts';

export const NOTE_TAKER_ADDRESS: AddressKind = {
  name: 'note-taker',
  path: (token) => `/note-takers/${token}`,
  shownAgain: false,
};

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
    const { duplicate } = await addFile(ctx, file, given, { evenIfDeleted: true });
    return { duplicate };
  },
});
