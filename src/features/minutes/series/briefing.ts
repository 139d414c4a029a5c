import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { dayIn, startOfDay } from '../../../core/dates/index.ts';
import { analyse } from '../analysis/index.ts';
import { ME } from '../people/choices.ts';
import { requireRevision } from '../store/revisions.ts';
import { dayOf, type SeriesMeeting } from './meetings.ts';
import { type Thread, threadsOf, wasOpenAt } from './threads.ts';

/** Of each list of items, the latest so many are given. */
export const MOST_ITEMS = 200;

const itemSchema = z.object({
  task: z.string(),
  owner: z.string().nullable(),
  due: z.string().nullable(),
  /** `not_sent`: it has no task that could be finished. `unknown`: the caller cannot see its task. */
  status: z.string(),
  /** In the caller's own list. */
  task_id: z.int().optional(),
  /** The meeting that first listed it, and that meeting's day. */
  note_id: z.string(),
  since: z.string(),
});

export const briefingSchema = z.object({
  open_items: z.array(itemSchema),
  /** Like `open_items`. */
  finished: z.array(itemSchema),
  older_open_items: z.int().optional(),
  decisions: z.array(z.string()),
  open_questions: z.array(z.string()),
});
export type Briefing = z.infer<typeof briefingSchema>;

function ownerOf({ user }: Context, { last: { action }, handoff, progress }: Thread): string | null {
  const task = progress?.task;
  if (!task) return progress?.handedBack ? null : action.owner;
  if (task.owner) return task.owner;
  // It went to someone else, and is the user's own again.
  if (handoff?.holder?.owner && !task.assigned_by) return user.name ?? ME;
  // A todo that was sent before tasks had owners has none, whoever the minutes name.
  return action.owner && handoff?.holder ? (user.name ?? action.owner) : action.owner;
}

/** As its task has it now, where the caller has the task, and otherwise as the minutes do. */
export function describeThread(ctx: Context, thread: Thread): z.infer<typeof itemSchema> {
  const { first, last, progress } = thread;
  const { task, dueDate, due } = last.action;
  const own = progress?.task;
  return {
    task: own?.title ?? task,
    owner: ownerOf(ctx, thread),
    // Words that name no day stand in for a date.
    due: (own ? own.due : dueDate) ?? (dueDate ? null : due),
    status: progress?.status ?? 'not_sent',
    task_id: own?.id,
    note_id: first.meeting.id,
    since: dayOf(ctx, first.meeting),
  };
}

/** A meeting that was added on its own day was held about then; one added later, some time that day. */
function heldAt(ctx: Context, meeting: SeriesMeeting): Date {
  const [day, { timeZone }] = [dayOf(ctx, meeting), ctx.user];
  return dayIn(meeting.createdAt, timeZone) > day ? startOfDay(day, timeZone) : meeting.createdAt;
}

/** Where a series stands after these of its meetings. "Last time" is the last of them that has minutes. */
export async function briefingFrom(ctx: Context, meetings: SeriesMeeting[]): Promise<Briefing> {
  const last = meetings.findLast(({ revision }) => revision > 0);
  if (!last) return { open_items: [], finished: [], decisions: [], open_questions: [] };
  const [threads, lastTime] = [await threadsOf(ctx, meetings), heldAt(ctx, last)];
  const isDone = ({ progress }: Thread): boolean => progress?.status === 'done';
  const open = threads.filter((thread) => !isDone(thread) && thread.progress?.status !== 'deleted');
  const finished = threads.filter(
    (thread) => isDone(thread) && (thread.last.meeting === last || wasOpenAt(thread, lastTime)),
  );
  const byOwner = (some: Thread[]): Briefing['open_items'] =>
    some
      .slice(-MOST_ITEMS)
      .map((thread) => describeThread(ctx, thread))
      .sort((a, b) => Number(!a.owner) - Number(!b.owner) || (a.owner ?? '').localeCompare(b.owner ?? ''));
  const { markdown } = await requireRevision(ctx, last);
  const said = async (role: 'decisions' | 'questions'): Promise<string[]> =>
    (await analyse(ctx, 'sectionItems', { markdown, role })).map(({ text }) => text);
  return {
    open_items: byOwner(open),
    finished: byOwner(finished),
    older_open_items: open.length > MOST_ITEMS ? open.length - MOST_ITEMS : undefined,
    decisions: await said('decisions'),
    open_questions: await said('questions'),
  };
}
