import { describeWhen } from '../../../core/dates/index.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import type { User } from '../../../core/users.ts';
import { type NotificationKind, notifyUser } from '../../notifications/index.ts';
import { digests, type TaskRow } from '../schema.ts';
import { dueOf, isOpen } from '../task.ts';

const NEWS = {
  assigned: { kind: 'info', says: (who) => `${who} assigned you` },
  withdrawn: { kind: 'info', says: (who) => `${who} took back` },
  moved: { kind: 'info', says: (who) => `${who} moved` },
  completed: { kind: 'done', says: (who) => `${who} completed` },
  reopened: { kind: 'info', says: (who) => `${who} reopened` },
  handed_back: { kind: 'needs_input', says: (who) => `${who} handed back` },
  overdue: { kind: 'reminder', says: (who) => `Overdue, from ${who}` },
  late: { kind: 'reminder', says: (who) => `Still waiting on ${who}` },
} satisfies Record<string, { kind: NotificationKind; says(who: string): string }>;

export type News = keyof typeof NEWS;
type Reader = Services & { user: User };

export const headline = (row: TaskRow, news: News, who: string): string => `${NEWS[news].says(who)}: ${row.title}`;

export function dueLine({ timeZone, language }: User, row: TaskRow): string | undefined {
  const due = isOpen(row) && dueOf(row, timeZone);
  return due ? `Due ${describeWhen(due, language)}` : undefined;
}

/** Tells the person whose list holds `row`, unless they hear once a day. The same `occasion` is told once. */
export async function tellOfTask(
  ctx: Reader,
  row: TaskRow,
  news: News,
  who: string,
  occasion = ctx.clock.now().getTime(),
): Promise<void> {
  if ((await ctx.db.$count(digests, ownRows(digests, ctx.user.id))) > 0) return;
  await notifyUser(ctx, {
    userId: ctx.user.id,
    key: `task-${news}:${row.id}:${occasion}`,
    kind: NEWS[news].kind,
    scopes: ['todos:read'],
    title: headline(row, news, who),
    body: dueLine(ctx.user, row),
    path: `/tasks/${row.id}`,
  });
}
