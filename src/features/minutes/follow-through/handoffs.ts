import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { absolute, meetingPath } from '../links.ts';
import { handoffs } from '../schema.ts';
import type { Revision } from '../store/revisions.ts';
import type { ActionItem } from './describe.ts';

export type Handoff = typeof handoffs.$inferSelect;
export const HANDOFF_KEY = [handoffs.noteId, handoffs.item, handoffs.target];

export interface SentItem extends ActionItem {
  status: 'created' | 'updated' | 'existing' | 'failed';
  task_id?: number | string;
  taskListId?: string;
  error?: string;
}

export function handoffsOf(ctx: Context, noteId: string): Promise<Handoff[]> {
  return ctx.db
    .select()
    .from(handoffs)
    .where(and(eq(handoffs.userId, ctx.user.id), eq(handoffs.noteId, noteId)));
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
