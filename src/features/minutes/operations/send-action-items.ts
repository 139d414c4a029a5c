import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { nameAndAddress } from '../../teams/index.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { sendToGoogle } from '../follow-through/google.ts';
import { type SentItem, sentItemSchema } from '../follow-through/handoffs.ts';
import { sendToTodos } from '../follow-through/todos.ts';
import { MAX_ACTIONS } from '../limits.ts';
import { MINUTES_URI } from '../links.ts';
import { ME } from '../people/choices.ts';
import { type WhoIsWho, whoIsWho } from '../people/who-is-who.ts';
import { requireNote } from '../store/notes.ts';
import { requireRevision } from '../store/revisions.ts';
import { atStage, guidance, noteId } from './shared.ts';

const unsureName = z.object({ name: z.string(), could_be: z.array(z.string()) });

/** Which teammate a name is matters only for assigning. */
function unsureNames(who: WhoIsWho, actions: SavedAction[], assign: boolean): z.infer<typeof unsureName>[] {
  return who
    .owners(actions)
    .filter(({ couldBe }) => (assign ? couldBe.length > 0 : couldBe.includes(who.user)))
    .map(({ name, couldBe }) => ({
      name,
      could_be: couldBe.map((one) => (one === who.user ? ME : nameAndAddress(one))),
    }));
}

export const sendActionItems = defineOperation({
  name: 'send_action_items',
  title: 'Turn action items into tasks',
  description:
    'Turn action items of saved minutes into todos or Google tasks. Repeating it makes no duplicates, and updates open tasks after a revision.',
  scope: 'minutes:write',
  effect: 'write',
  stores: true,
  surfaces: EVERY_SURFACE,
  idempotent: true,
  openWorld: true,
  input: z.object({
    note_id: noteId,
    items: z.array(z.int()).max(MAX_ACTIONS).optional().describe('Item numbers from read_minutes. Default: all'),
    revision: z.int().optional().describe('Default: the latest'),
    assign: z.boolean().default(false).describe("Put teammates' items in their own lists"),
    to: z.enum(['todos', 'google']).default('todos'),
    taskListId: z.string().max(1024).optional().describe('Google list'),
  }),
  output: z.object({ results: z.array(sentItemSchema), unsure: z.array(unsureName), ...guidance }),
  async run({ note_id, items = [], revision, assign, to, taskListId }, ctx) {
    const note = await requireNote(ctx, note_id);
    const minutes = await requireRevision(ctx, note, revision);
    const unknown = items.filter((item) => !minutes.actions.some((action) => action.item === item));
    if (unknown.length > 0) {
      throw new AppError(
        'action_item_not_found',
        `Revision ${minutes.revision} has no action item ${unknown.join(' or ')}, so nothing was sent.`,
        {
          fix: { tool: 'Use the item numbers from read_minutes.', page: 'Choose the items again.' },
          choices: minutes.actions.map((action) => `${action.item} (${action.task.slice(0, 60).toWellFormed()})`),
        },
      );
    }
    if (taskListId && to !== 'google') {
      throw new AppError('invalid_argument', 'taskListId names a Google list.', {
        fix: 'Add to: "google", or leave it out.',
      });
    }
    if (assign && to === 'google') {
      throw new AppError('invalid_argument', 'Only todos can be assigned to teammates.', {
        fix: 'Send them to todos.',
      });
    }
    const chosen = minutes.actions.filter((action) => items.length === 0 || items.includes(action.item));
    const who = to === 'todos' ? await whoIsWho(ctx, note, minutes.actions) : undefined;
    const send = (): Promise<SentItem[]> =>
      who ? sendToTodos(ctx, minutes, chosen, { who, assign }) : sendToGoogle(ctx, minutes, chosen, taskListId);
    const results = chosen.length === 0 ? [] : await send();
    const unsure = who ? unsureNames(who, chosen, assign) : [];
    resourcesChanged(ctx, ctx.user.id, `${MINUTES_URI}/${minutes.noteId}`);
    return {
      results,
      unsure,
      ...atStage(
        'SAVED',
        who?.knowsUser === false &&
          chosen.some(({ owner }) => owner) &&
          'Ask the user which name in this meeting is theirs, then update_note with speakers {"THAT NAME": "me"}, or {"me": "none"}. Until then these stay on their agenda',
        unsure.some(({ could_be }) => who?.knowsUser || could_be.some((one) => one !== ME)) &&
          'Ask the user who each unsure name is; never guess. Then update_note with speakers {"NAME": an address, "me" or "other"}, and send again',
        !assign &&
          who?.owners(chosen).some(({ person }) => person && person !== who.user) &&
          results.some(({ waiting_on, assignee }) => waiting_on && !assignee) &&
          "send_action_items: with assign, if the user wants teammates' items in their own lists",
        results.some((result) => result.status === 'failed') && 'send_action_items: call again for the failed items',
        results.some((result) => result.due_text && !result.due) &&
          'Tell the user which deadlines name no certain day: those tasks have the words in their notes, and no due date',
        results.some((result) => result.left_alone) && 'Tell the user which tasks were left_alone, and why',
        'read_minutes: see which are done',
      ),
    };
  },
});
