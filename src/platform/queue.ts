import { PgBoss } from 'pg-boss';
import { type Database, isDiskFull } from './db/index.ts';
import type { Log } from './log.ts';

/** Marks the connections that a server holds for as long as it runs. */
export const QUEUE_APPLICATION_NAME = 'minutehand-queue';

/** An operator command only enqueues, so it runs none of pg-boss's timers. */
export async function openQueue(database: Database, log: Log, role: 'server' | 'command'): Promise<PgBoss> {
  const serving = role === 'server';
  const boss = new PgBoss({
    ...database.queueOptions,
    application_name: QUEUE_APPLICATION_NAME,
    useListenNotify: serving,
    supervise: serving,
    schedule: serving,
    // These two bound how soon the job of a crashed replica is given to another.
    superviseIntervalSeconds: 5,
    monitorIntervalSeconds: 5,
    cronMonitorIntervalSeconds: 5,
    registerInstance: false,
  });
  // On a full disk every poll fails, and the cause is logged once elsewhere.
  boss.on('error', (reported) => {
    // A worker's failure comes as a plain object, of which the log would show nothing.
    const err = Object.assign(new Error(reported.message), reported);
    log[isDiskFull(err) ? 'debug' : 'error']({ err }, 'job queue error');
  });
  return boss.start();
}
