// The only code that reads pg-boss's tables: its API can list neither jobs nor schedules within a snapshot.
import { sql } from 'drizzle-orm';
import type { JobInsert } from 'pg-boss';
import { type Db, queryRows } from '../platform/db/index.ts';
import type { BackupEntry } from './backup-format.ts';
import { inBatches } from './tables.ts';

const unfinishedJobs = sql`
  select name as queue, data, json_strip_nulls(json_build_object(
    'id', id, 'priority', priority, 'startAfter', start_after, 'singletonKey', singleton_key,
    'retryLimit', retry_limit, 'retryDelay', retry_delay, 'retryBackoff', retry_backoff, 'retryDelayMax', retry_delay_max,
    'group', case when group_id is not null then json_build_object('id', group_id, 'tier', group_tier) end
  )) as job
  from pgboss.job where state < 'completed' and not starts_with(name, '__pgboss') order by created_on`;

const schedules = sql`
  select name as schedule, cron, data, coalesce(options, '{}') || jsonb_build_object('key', key, 'tz', timezone) as options
  from pgboss.schedule`;

export async function* jobsAndSchedules(snapshot: Db): AsyncGenerator<BackupEntry> {
  for await (const rows of inBatches<{ queue: string; data: object; job: JobInsert }>(snapshot, unfinishedJobs)) {
    for (const queue of new Set(rows.map((row) => row.queue))) {
      yield { queue, jobs: rows.filter((row) => row.queue === queue).map(({ job, data }) => ({ ...job, data })) };
    }
  }
  yield* await queryRows<BackupEntry>(snapshot, schedules);
}

export async function deleteJobsAndSchedules(db: Db): Promise<void> {
  await db.execute(sql`truncate pgboss.job, pgboss.schedule`);
}
