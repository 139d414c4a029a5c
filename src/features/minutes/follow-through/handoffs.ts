import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { ownRows } from '../../../core/schema.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { absolute, meetingPath } from '../links.ts';
import { handoffs } from '../schema.ts';
import type { Revision } from '../store/revisions.ts';
import { actionItemSchema, readAlike } from './describe.ts';

export type Handoff = typeof handoffs.$inferSelect;
export const HANDOFF_KEY = [handoffs.noteId, handoffs.item, handoffs.target];

export const isHandoff = ({ noteId, item, target }: Handoff): SQL | undefined =>
  and(eq(handoffs.noteId, noteId), eq(handoffs.item, item), eq(handoffs.target, target));

/** What the item's todo is found by. */
export const todoKey = ({ noteId, item, taskKey }: Pick<Handoff, 'noteId' | 'item'> & Partial<Handoff>): string =>
  taskKey ?? `minutes:${noteId}:${item}`;

export const sentItemSchema = actionItemSchema.extend({
  status: z.enum(['created', 'updated', 'existing', 'failed']),
  /** Why the task does not say what the item says. */
  left_alone: z.enum(['finished', 'newer_revision', 'handed_back', 'owner_changed', 'sent_by_teammate']).optional(),
  assignee: z.string().optional(),
  waiting_on: z.boolean().optional(),
  task_id: z.union([z.number(), z.string()]).optional(),
  taskListId: z.string().optional(),
  error: z.string().optional(),
});
export type SentItem = z.infer<typeof sentItemSchema>;

/** A finished task is never rewritten, and none is taken back to what an older revision said. */
export function reasonToLeave(
  handoff: Handoff | undefined,
  minutes: Revision,
  action: SavedAction,
  finished: boolean,
): SentItem['left_alone'] {
  if (!handoff || readAlike([handoff.sent], [action])) return undefined;
  if (finished) return 'finished';
  return handoff.revision > minutes.revision ? 'newer_revision' : undefined;
}

export function handoffsOf(ctx: Context, noteId: string): Promise<Handoff[]> {
  return ctx.db
    .select()
    .from(handoffs)
    .where(and(ownRows(handoffs, ctx.user.id), eq(handoffs.noteId, noteId)));
}

/** The end of a task's link back, which tells it from every other task. The bracket keeps item 1 from matching item 12. */
export const itemMark = (noteId: string, item: number): string => `${meetingPath(noteId)}#item-${item})`;

function notesFor(ctx: Context, minutes: Revision, action: SavedAction): string {
  return [
    action.owner && `Owner: ${action.owner}`,
    action.due && !action.dueDate && `Due: ${action.due}`,
    `From the minutes (${absolute(ctx, itemMark(minutes.noteId, action.item))}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export interface TaskFields {
  title: string;
  notes: string;
  due: string | null;
}

export function taskFields(ctx: Context, minutes: Revision, action: SavedAction): TaskFields {
  return { title: action.task, notes: notesFor(ctx, minutes, action), due: action.dueDate };
}

/** The fields that a revision changed. One that the user has since edited in the task stays as they left it. */
export function changesToApply(sent: TaskFields, wanted: TaskFields, current: TaskFields): Partial<TaskFields> {
  const names = (['title', 'notes', 'due'] as const).filter(
    (name) => wanted[name] !== sent[name] && current[name] === sent[name],
  );
  return Object.fromEntries(names.map((name) => [name, wanted[name]]));
}
