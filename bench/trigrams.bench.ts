// npm run bench -- trigrams [SIZE]: our index against pg_trgm, for one page of a search of tasks, on a Postgres server.
import { and, desc, sql } from 'drizzle-orm';
import { createContext, fullAccess } from '../src/core/context.ts';
import { invoke } from '../src/core/invoke.ts';
import { searchTerms } from '../src/core/search/terms.ts';
import { findOrCreateUser } from '../src/core/users.ts';
import { ownTasks } from '../src/features/todos/access.ts';
import { type Filter, matching } from '../src/features/todos/filter.ts';
import { findRows } from '../src/features/todos/find.ts';
import { importTasks } from '../src/features/todos/index.ts';
import { BEYOND_LAST_ID } from '../src/features/todos/operations/list-tasks.ts';
import { tasks } from '../src/features/todos/schema.ts';
import { shownColumns } from '../src/features/todos/task.ts';
import { systemClock } from '../src/platform/clock.ts';
import { readConfig } from '../src/platform/config.ts';
import { createLog } from '../src/platform/log.ts';
import { openServices } from '../src/services.ts';
import { createStorage } from '../test/support/storage.ts';
import { median } from './median.ts';
import { QUERIES, sampleTasks } from './sample-tasks.ts';

const SIZE = Number(process.argv[2] ?? 100_000);
const ROUNDS = 21;
const PAGE = 51;

const storage = await createStorage();
const services = await openServices(readConfig(storage.env), await createLog('error'), systemClock, 'command');
try {
  const ctx = createContext(services, fullAccess(await findOrCreateUser(services, 'a@example.com'), 'bench'), 'cli');
  await invoke(importTasks, { file: Buffer.from(JSON.stringify(sampleTasks(SIZE))) }, ctx);
  await ctx.db.execute(sql`create extension pg_trgm`);
  await ctx.db.execute(sql`create index on tasks using gin (search gin_trgm_ops)`);
  await ctx.db.execute(sql`vacuum analyze`);
  const walk = { userId: ctx.user.id, newestFirst: true, after: BEYOND_LAST_ID, limit: PAGE };
  const ways = [
    (filter: Filter) => findRows(ctx, filter, walk),
    (filter: Filter) =>
      ctx.db
        .select(shownColumns)
        .from(tasks)
        .where(and(ownTasks(ctx), matching(filter, 'UTC')))
        .orderBy(desc(tasks.id))
        .limit(PAGE),
  ];
  const table: Record<string, object> = {};
  for (const [label, query] of Object.entries({ ...QUERIES, 'absent CJK': '予算' })) {
    const times: number[][] = [[], []];
    const rows = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, find] of ways.entries()) {
        const started = performance.now();
        rows[index] = (await find({ status: 'all', terms: searchTerms(query) })).length;
        times[index].push(performance.now() - started);
      }
    }
    const [ours, trigrams] = times.map((each) => +median(each).toFixed(1));
    table[label] = { rows: rows.join(' / '), 'ours, ms': ours, 'pg_trgm, ms': trigrams };
  }
  console.table(table);
} finally {
  await services.lifetime.close();
  await storage.remove();
}
