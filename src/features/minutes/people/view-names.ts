import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { nameAndAddress } from '../../teams/index.ts';
import { noteId } from '../operations/shared.ts';
import { requireNote } from '../store/notes.ts';
import { findRevision } from '../store/revisions.ts';
import { ME, SOMEONE_ELSE } from './choices.ts';
import { whoIsWho } from './who-is-who.ts';

const output = z.object({
  /** The names among which the user is to find their own. Empty once that is known. */
  could_be_me: z.array(z.string()),
  /** `is` is a choice as `update_note` takes it, or empty. */
  owners: z.array(z.object({ name: z.string(), is: z.string(), unsure: z.boolean() })),
  teammates: z.array(z.object({ email: z.string(), label: z.string() })),
});
export type MeetingNames = z.infer<typeof output>;

export const viewNames = defineOperation({
  name: 'view_names',
  title: 'View who is who',
  description: "Who each owner of a meeting's action items is, and what is still to be asked.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output,
  async run({ note_id }, ctx) {
    const note = await requireNote(ctx, note_id);
    const actions = (await findRevision(ctx, note))?.actions ?? [];
    const who = await whoIsWho(ctx, note, actions);
    const owners = who.owners(actions);
    return {
      could_be_me: who.knowsUser || owners.length === 0 ? [] : who.names,
      owners: owners.map(({ name, person, chosen, couldBe }) => ({
        name,
        is: person === who.user ? ME : (person?.email ?? (chosen ? SOMEONE_ELSE : '')),
        unsure: couldBe.some((one) => one !== who.user || who.knowsUser),
      })),
      teammates: who.teammates.map((teammate) => ({ email: teammate.email, label: nameAndAddress(teammate) })),
    };
  },
});
