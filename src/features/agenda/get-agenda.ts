import { z } from 'zod';
import { type Context, hasScope } from '../../core/context.ts';
import { addDays, dayIn, isoIn } from '../../core/dates/index.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import { openGoogleTasks } from '../google/index.ts';
import { runningTimers } from '../timers/index.ts';
import { dueTasks, othersTasks, taskSchema } from '../todos/index.ts';
import { agendaView } from '../views/index.ts';
import { waitingApprovals } from '../workflows/index.ts';

const tasks = z.array(taskSchema);
const googleTask = z.object({
  id: z.string(),
  taskListId: z.string(),
  title: z.string(),
  due: z.string(),
  parent_title: z.string().optional(),
  url: z.string().optional(),
});
const timer = z.object({ label: z.string().nullable(), startTime: z.string(), elapsed_seconds: z.int() });

const agendaSchema = z.object({
  date: z.string(),
  now: z.string(),
  timezone: z.string(),
  overdue: tasks,
  today: tasks,
  upcoming: tasks,
  waiting_on: tasks,
  updates: tasks,
  google_tasks: z.array(googleTask),
  timers: z.array(timer),
  approvals: z.array(z.object({ title: z.string(), workflow: z.string(), url: z.string() })),
  cut_short: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type Agenda = z.infer<typeof agendaSchema>;

/** Up to `limit` for each of before, on and after today, so that an old backlog cannot hide what is due now. */
async function fromGoogle(
  ctx: Context,
  date: string,
  days: number,
  limit: number,
): Promise<{ tasks: Agenda['google_tasks']; more: boolean; warnings: string[] }> {
  if (!hasScope(ctx, 'google:read')) return { tasks: [], more: false, warnings: [] };
  const { tasks: open, warnings } = await openGoogleTasks(ctx);
  const lastDay = addDays(date, days);
  const all = open.flatMap(({ due, ...task }) => (due && due <= lastDay ? [{ ...task, due }] : []));
  const byDay = all.toSorted((a, b) => a.due.localeCompare(b.due));
  const kept = [-1, 0, 1].flatMap((side) =>
    byDay.filter(({ due }) => due.localeCompare(date) === side).slice(0, limit),
  );
  return { tasks: kept, more: kept.length < all.length, warnings };
}

export const getAgenda = defineOperation({
  name: 'get_agenda',
  title: 'Get the agenda',
  description:
    "The user's day: their todos by due date, others' that they wait on, what assignees did, Google Tasks, timers and approvals. cut_short names lists longer than limit. Undated todos are in list_tasks.",
  scope: 'todos:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  openWorld: true,
  meta: agendaView.toolMeta,
  input: z.object({
    days: z.int().min(0).max(90).default(7).describe('How far ahead to look'),
    limit: z.int().min(1).max(200).default(20),
  }),
  output: agendaSchema,
  async run({ days, limit }, ctx) {
    const now = ctx.clock.now();
    const { timeZone } = ctx.user;
    const date = dayIn(now, timeZone);
    const [{ cutShort, ...todos }, others, google, timers, approvals] = await Promise.all([
      dueTasks(ctx, date, days, limit),
      othersTasks(ctx, limit),
      fromGoogle(ctx, date, days, limit),
      hasScope(ctx, 'timers:read') ? runningTimers(ctx) : [],
      hasScope(ctx, 'workflows:read') ? waitingApprovals(ctx) : [],
    ]);
    return {
      date,
      now: isoIn(now, timeZone),
      timezone: timeZone,
      ...todos,
      waiting_on: others.waiting_on,
      updates: others.updates,
      google_tasks: google.tasks,
      timers,
      approvals,
      cut_short: [...cutShort, ...others.cutShort, ...(google.more ? ['google_tasks'] : [])],
      warnings: google.warnings,
    };
  },
});
