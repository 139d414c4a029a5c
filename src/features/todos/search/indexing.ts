import { and, between, gte, lte, sql } from 'drizzle-orm';
import { defineQueue, defineWorker, enqueue } from '../../../core/jobs.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { inListOf } from '../access.ts';
import { taskCounters, taskImports, tasks } from '../schema.ts';
import { taskEntry } from './grams.ts';

/** The newest tasks, up to this many, are searched by reading them, so that adding one never waits for the index. */
const STEP = 256;

const queue = defineQueue<{ userId: string }>('task-index');

export async function writeIndex({ db }: Services, rows: Parameters<typeof taskEntry>[0][]): Promise<void> {
  if (rows.length === 0) return;
  const entries = JSON.stringify(rows.map((row) => ({ user_id: row.userId, id: row.id, grams: taskEntry(row) })));
  await db.execute(sql`
    insert into task_grams select * from json_to_recordset(${entries}::text::json) as entry(user_id uuid, id int, grams tsvector)
    on conflict (user_id, id) do update set grams = excluded.grams`);
  // A search probes the index once per block, and would read GIN's unsorted list each time.
  await db.execute(sql`select gin_clean_pending_list('task_grams_search')`);
}

async function indexStep(ctx: Services, userId: string): Promise<boolean> {
  const ofUser = ownRows(taskCounters, userId);
  const [counter] = await ctx.db.select().from(taskCounters).where(ofUser).for('update');
  if (!counter || counter.lastId - counter.indexedThrough < STEP) return false;
  const indexedThrough = counter.indexedThrough + STEP;
  // An import's ids are taken before its rows are there.
  if (await ctx.db.$count(taskImports, and(ownRows(taskImports, userId), lte(taskImports.firstId, indexedThrough))))
    return false;
  const { id, search, status, priority } = tasks;
  const rows = await ctx.db
    .select({ userId: tasks.userId, id, search, status, priority })
    .from(tasks)
    .where(and(inListOf(userId), between(id, counter.indexedThrough + 1, indexedThrough)));
  await writeIndex(ctx, rows);
  await ctx.db.update(taskCounters).set({ indexedThrough }).where(ofUser);
  return true;
}

/** In short transactions, so that the user's other calls get their turn. */
export async function catchUpIndex(services: Services, userId: string): Promise<void> {
  while (!services.lifetime.stopping.aborted && (await inTransaction(services, (ctx) => indexStep(ctx, userId)))) {
    await new Promise(setImmediate);
  }
}

export async function indexWhenDue(services: Services, userId: string, firstId: number, lastId: number): Promise<void> {
  if (Math.floor(lastId / STEP) > Math.floor((firstId - 1) / STEP)) await enqueue(services, queue, { userId });
}

/** After an upgrade that emptied the index, or a job lost to a crash. Until then a search is slower, but right. */
export async function indexWhatIsBehind(services: Services): Promise<void> {
  const { userId, lastId, indexedThrough } = taskCounters;
  const behind = await services.db
    .select({ userId })
    .from(taskCounters)
    .where(gte(sql`${lastId} - ${indexedThrough}`, STEP));
  for (const user of behind) await enqueue(services, queue, user);
}

export const indexWorker = defineWorker({
  queue,
  options: { pollingIntervalSeconds: 10, notifyPollingIntervalSeconds: 30, batchSize: 20, burstWhenBatchFull: true },
  run: ({ userId }, services) => catchUpIndex(services, userId),
});
