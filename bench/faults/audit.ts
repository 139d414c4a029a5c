import { sql } from 'drizzle-orm';
import { queryRows } from '../../src/platform/db/index.ts';
import { openOperator } from '../../test/replicas/operator.ts';
import { callTool, secondsUntil } from './call.ts';
import type { Ledger, Load } from './load.ts';
import { report } from './report.ts';
import type { Stage } from './stage.ts';

async function backgroundWorkEnded({ server, receiver }: Stage, { runs, messages }: Ledger) {
  const waiting = [...runs];
  let failedRuns = 0;
  const seconds = await secondsUntil(async () => {
    for (; waiting[0]; waiting.shift()) {
      const { data } = await callTool(server.url, waiting[0].token, 'get_run', { run_id: waiting[0].id });
      if (!data || ['running', 'waiting'].includes(data.status)) return false;
      if (data.status !== 'succeeded') failedRuns++;
    }
    return messages.every((message) => receiver.received.has(message));
  });
  return { seconds, failedRuns };
}

async function compareWithDatabase(env: Record<string, string>, ledger: Ledger) {
  const { services, close } = await openOperator(env);
  const once = (keys: string[]) => new Map(keys.map((key) => [key, 1]));
  let lost = 0;
  const doubled: string[] = [];
  for (const [table, column, expected] of [
    ['tasks', 'title', ledger.tasks],
    ["notifications where key not like 'account:%'", 'body', once(ledger.messages)],
    ['minutes_revisions', 'note_id', once(ledger.minutes)],
  ] as const) {
    const rows = await queryRows<{ key: string; count: number }>(
      services.db,
      sql.raw(`select ${column}::text as key, count(*)::int from ${table} group by 1`),
    );
    const found = new Map(rows.map(({ key, count }) => [key, count]));
    for (const [key, count] of expected) if ((found.get(key) ?? 0) < count) lost++;
    for (const [key, count] of found) if (count > (expected.get(key) ?? 1)) doubled.push(`${table} ${key}`);
  }
  await close();
  return { lost, doubled };
}

/** Ends the load, lets the jobs finish, stops the server, and holds the database against what was acknowledged. */
export async function audit(title: string, stage: Stage, load: Load, figures = {}, promises = {}) {
  await load.stop();
  const { ledger } = load;
  const { seconds, failedRuns } = await backgroundWorkEnded(stage, ledger);
  const exitCode = await stage.server.stop();
  const { lost, doubled } = await compareWithDatabase(stage.server.env, ledger);
  const deliveries = [...stage.receiver.received.values()];
  report(
    title,
    {
      ...figures,
      Calls: [...ledger.outcomes].map(([outcome, count]) => `${count} ${outcome}`).join(', '),
      'Slowest answer, seconds': (ledger.slowestMs / 1000).toFixed(1),
      Acknowledged: `${ledger.tasks.size} tasks, ${ledger.messages.length} notifications, ${ledger.minutes.length} minutes, ${ledger.runs.length} runs`,
      'Lost, stored twice': `${lost}, ${doubled.join('; ') || 0}`,
      'Webhooks sent again': deliveries.filter((ids) => ids.length > 1).length,
      'Seconds until the last job was done': seconds,
    },
    {
      ...promises,
      'no acknowledged write is lost': lost === 0 && ledger.tasks.size > 0,
      'nothing is stored twice': doubled.length === 0,
      'no call hangs, and every retried call succeeds': ledger.gaveUp === 0 && !ledger.outcomes.has('hung'),
      'every run succeeds and every notification arrives': seconds !== undefined && failedRuns === 0,
      'a webhook that is sent again keeps its id': deliveries.every((ids) => new Set(ids).size === 1),
      'the server is still up, and stops cleanly': exitCode === 0,
    },
  );
}

/** The promise to users who have nothing to do with the fault. */
export const undisturbed = ({ ledger }: Load) => ({ "other users' calls all succeed": ledger.outcomes.size === 1 });
