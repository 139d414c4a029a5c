import { inArray } from 'drizzle-orm';
import { type Context, hasScope } from '../../../core/context.ts';
import { progressOfLinkedTasks, type TaskProgress } from '../../todos/index.ts';
import { type SavedAction, taskWording } from '../draft/action-identity.ts';
import { googleTasksOf } from '../follow-through/google-progress.ts';
import { type Handoff, todoKey } from '../follow-through/handoffs.ts';
import { isPartOf } from '../people/names.ts';
import { handoffs } from '../schema.ts';
import type { SeriesMeeting } from './meetings.ts';

interface Mention {
  meeting: SeriesMeeting;
  action: SavedAction;
}

/** One piece of work through a series, however many of its meetings list it. Nothing of this is stored. */
export interface Thread {
  first: Mention;
  last: Mention;
  /** By note id. */
  listedAs: Map<string, SavedAction>;
  /** How it became a task, if it has. */
  handoff?: Handoff;
  /** `status` may also be `deleted`, or `unknown` where the caller cannot see the task. */
  progress?: TaskProgress;
}

const itemKey = ({ noteId, item }: Pick<Handoff, 'noteId' | 'item'>): string => `${noteId}:${item}`;

async function progressOf(ctx: Context, sent: Handoff[]): Promise<Map<Handoff | undefined, TaskProgress>> {
  const found = new Map<Handoff | undefined, TaskProgress>();
  const todos = hasScope(ctx, 'todos:read') ? sent.filter(({ target }) => target === 'todos') : [];
  for (const authorId of new Set(todos.map(({ userId }) => userId))) {
    const theirs = todos.filter(({ userId }) => userId === authorId);
    const tasks = await progressOfLinkedTasks(ctx, authorId, theirs.map(todoKey));
    for (const handoff of theirs) found.set(handoff, tasks.get(todoKey(handoff)) ?? { status: 'deleted' });
  }
  const own = hasScope(ctx, 'google:read') ? sent.filter(({ userId }) => userId === ctx.user.id) : [];
  for (const [handoff, { status }] of await googleTasksOf(ctx, own)) found.set(handoff, { status });
  return found;
}

/** Where a task has no time of completion, being done now has to stand for having been done then. */
export function wasOpenAt({ progress }: Thread, instant: Date): boolean {
  if (progress?.completedAt) return progress.completedAt > instant;
  return progress?.status !== 'done' && progress?.status !== 'deleted';
}

/** What was nobody's may have found its owner. */
const keepsOwner = (earlier: string | null, later: string | null): boolean =>
  !earlier || (later !== null && (isPartOf(earlier, later) || isPartOf(later, earlier)));

/** An item continues an earlier one that has its words and owner and was still open. In doubt it is new. */
function continues(thread: Thread, { meeting, action }: Mention, handoff: Handoff | undefined): boolean {
  const isAnotherTask = handoff && thread.handoff;
  if (isAnotherTask || thread.last.meeting === meeting || !keepsOwner(thread.last.action.owner, action.owner))
    return false;
  return wasOpenAt(thread, meeting.approvedAt ?? meeting.createdAt);
}

/** `meetings` come from `meetingsOf`, which has checked that the caller can read them. */
export async function threadsOf(ctx: Context, meetings: SeriesMeeting[]): Promise<Thread[]> {
  const ids = meetings.map(({ id }) => id);
  // Of an item that went to both places, the todo counts.
  const rows = await ctx.db.select().from(handoffs).where(inArray(handoffs.noteId, ids)).orderBy(handoffs.target);
  const sent = new Map(rows.map((handoff) => [itemKey(handoff), handoff]));
  const progress = await progressOf(ctx, [...sent.values()]);
  const threads: Thread[] = [];
  const [byTask, byWording] = [new Map<string, Thread>(), new Map<string, Thread[]>()];
  for (const meeting of meetings) {
    for (const action of meeting.actions) {
      const [mention, wording] = [{ meeting, action }, taskWording(action)];
      const handoff = sent.get(itemKey({ noteId: meeting.id, item: action.item }));
      const alike = byWording.get(wording) ?? [];
      const thread = (handoff && byTask.get(todoKey(handoff))) ??
        alike.findLast((earlier) => continues(earlier, mention, handoff)) ?? {
          first: mention,
          last: mention,
          listedAs: new Map(),
        };
      if (thread.first === mention) {
        threads.push(thread);
        byWording.set(wording, [...alike, thread]);
      }
      thread.last = mention;
      thread.listedAs.set(meeting.id, action);
      if (!handoff) continue;
      Object.assign(thread, { handoff, progress: progress.get(handoff) ?? { status: 'unknown' } });
      byTask.set(todoKey(handoff), thread);
    }
  }
  return threads;
}
