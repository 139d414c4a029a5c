import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { sendToGoogle } from '../follow-through/google.ts';
import { sentItemSchema } from '../follow-through/handoffs.ts';
import { sendToTodos } from '../follow-through/todos.ts';
import { MAX_ACTIONS } from '../limits.ts';
import { MINUTES_URI } from '../links.ts';
import { requireNote } from '../store/notes.ts';
import { requireRevision } from '../store/revisions.ts';
import { at, guidance, noteId } from './shared.ts';

export const sendActionItems = defineOperation({
  name: 'send_action_items',
  title: 'Turn action items into tasks',
  description:
    'Turn action items of saved minutes into todos or Google tasks. Repeating it makes no duplicates, and updates open tasks after a revision.',
  scope: 'minutes:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  openWorld: true,
  input: z.object({
    note_id: noteId,
    items: z.array(z.int()).max(MAX_ACTIONS).optional().describe('Item numbers from read_minutes. Default: all'),
    revision: z.int().optional().describe('Default: the latest'),
    to: z.enum(['todos', 'google']).default('todos'),
    taskListId: z.string().max(1024).optional().describe('Google list'),
  }),
  output: z.object({ results: z.array(sentItemSchema), ...guidance }),
  async run({ note_id, items = [], revision, to, taskListId }, ctx) {
    const minutes = await requireRevision(ctx, await requireNote(ctx, note_id), revision);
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
    const chosen = minutes.actions.filter((action) => items.length === 0 || items.includes(action.item));
    const send = to === 'google' ? sendToGoogle : sendToTodos;
    const results = chosen.length === 0 ? [] : await send(ctx, minutes, chosen, taskListId);
    resourcesChanged(ctx, ctx.user.id, `${MINUTES_URI}/${minutes.noteId}`);
    return {
      results,
      ...at(
        'SAVED',
        results.some((result) => result.status === 'failed') && 'send_action_items: call again for the failed items',
        results.some((result) => result.due_text && !result.due) &&
          'Tell the user which deadlines name no certain day: those tasks have the words in their notes, and no due date',
        results.some((result) => result.left_alone) && 'Tell the user which tasks were left_alone, and why',
        'read_minutes: see which are done',
      ),
    };
  },
});
