import { and, desc, gt, isNull, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { prepared } from '../../platform/db/index.ts';
import { inListOf } from './access.ts';
import { tasks } from './schema.ts';
import { presentListedTask, shownColumns, type Task } from './task.ts';

const NEWS_DAYS = 7;
const ownList = inListOf(sql.placeholder('userId'));

const stillWaiting = prepared((db) =>
  db
    .select(shownColumns)
    .from(tasks)
    .where(and(ownList, sql`waiting and status = 'pending' and deleted_at is null`))
    .orderBy(tasks.due, tasks.id)
    .limit(sql.placeholder('limit'))
    .prepare('waiting_tasks'),
);

const repliedTo = prepared((db) =>
  db
    .select(shownColumns)
    .from(tasks)
    .where(
      and(
        ownList,
        gt(tasks.repliedAt, sql`${sql.placeholder('since')}`),
        sql`reply->>'held' is null`,
        isNull(tasks.deletedAt),
      ),
    )
    .orderBy(desc(tasks.repliedAt))
    .limit(sql.placeholder('limit'))
    .prepare('replied_tasks'),
);

interface OthersTasks {
  /** Open and someone else's, the earliest due first. */
  waiting_on: Task[];
  /** What assignees did in the last week, the latest first. */
  updates: Task[];
  cutShort: string[];
}

export async function othersTasks({ db, user, clock }: Context, limit: number): Promise<OthersTasks> {
  const given = { userId: user.id, limit: limit + 1, since: secondsFromNow(clock, -NEWS_DAYS * DAY).toISOString() };
  const [waiting, replied] = await Promise.all([stillWaiting(db).execute(given), repliedTo(db).execute(given)]);
  const shown = (rows: typeof waiting): Task[] =>
    rows.slice(0, limit).map((row) => presentListedTask(row, user.timeZone));
  return {
    waiting_on: shown(waiting),
    updates: shown(replied),
    cutShort: [...(waiting.length > limit ? ['waiting_on'] : []), ...(replied.length > limit ? ['updates'] : [])],
  };
}
