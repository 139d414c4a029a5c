import { z } from 'zod';
import { createContext, fullAccess } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { invoke } from '../../../core/invoke.ts';
import { defineOperation } from '../../../core/operation.ts';
import {
  type AddressKind,
  listAddresses,
  lookUpAddress,
  makeAddress,
  removeAddress,
} from '../../../core/secret-addresses.ts';
import type { Services } from '../../../core/services.ts';
import { meetingPath } from '../links.ts';
import { noteId } from '../operations/shared.ts';
import { findNote, requireNote } from '../store/notes.ts';
import { requireRevision } from '../store/revisions.ts';
import { type CleanMinutes, getCleanMinutes } from './get-clean-minutes.ts';

export const MINUTES_LINK: AddressKind = { name: 'minutes', path: (token) => `/shared/${token}`, shownAgain: true };

export const setMinutesLink = defineOperation({
  name: 'set_minutes_link',
  title: 'Make or revoke a link to minutes',
  description: 'A read-only link to the latest minutes, for people without an account.',
  scope: 'minutes:write',
  effect: 'write',
  // Planted text must not be able to publish minutes.
  surfaces: ['web'],
  input: z.object({ note_id: noteId, on: z.boolean() }),
  output: z.object({ url: z.string().nullable() }),
  async run({ note_id, on }, ctx) {
    const note = await requireNote(ctx, note_id);
    const owner = { userId: ctx.user.id, subject: note.id };
    if (!on) {
      await removeAddress(ctx, MINUTES_LINK, owner);
      return { url: null };
    }
    const { title } = await requireRevision(ctx, note);
    // A second press, from a tab left open, must not end the link that was sent out.
    const [made] = await listAddresses(ctx, MINUTES_LINK, owner);
    if (made?.url) return { url: made.url };
    const about = { label: `Link to the minutes “${title}”`, page: meetingPath(note.id) };
    return { url: await makeAddress(ctx, MINUTES_LINK, { ...owner, ...about }) };
  },
});

/** All that a link's holder gets. */
export async function minutesBehindLink(services: Services, token: string): Promise<CleanMinutes> {
  const link = await lookUpAddress(services, MINUTES_LINK, token);
  const author = link && createContext(services, fullAccess(link.user, 'link'), 'web');
  if (author && (await findNote(author, link.subject)))
    return invoke(getCleanMinutes, { note_id: link.subject }, author);
  throw new AppError('link_not_found', 'This link does not work. It may have been revoked.', {
    fix: 'Ask whoever sent it for a new one.',
  });
}
