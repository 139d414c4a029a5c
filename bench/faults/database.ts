import { setTimeout as sleep } from 'node:timers/promises';
import { startRelay } from '../../test/robustness/relay.ts';
import { SECRET_KEY } from '../../test/support/storage.ts';
import { audit } from './audit.ts';
import { secondsUntil } from './call.ts';
import { startLoad } from './load.ts';
import { startOwnPostgres } from './own-postgres.ts';
import { spread } from './report.ts';
import { startStage } from './stage.ts';

const RECOVERY_SECONDS = 60;

export async function database() {
  const postgres = await startOwnPostgres();
  const relay = await startRelay(postgres.url);
  const stage = await startStage({ env: { DATABASE_URL: relay.url, SECRET_KEY } });
  const load = startLoad(stage);
  const readiness = new Set<number | undefined>();

  const away = (how: 'refuse' | 'hang', seconds: number) => async () => {
    relay[how]();
    const [ready] = await Promise.all([fetch(`${stage.server.url}/readyz`).catch(() => {}), sleep(seconds * 1000)]);
    readiness.add(ready?.status);
    relay.restore();
  };
  const faults = [
    ['5 restarts', 5, () => postgres.restart('fast')],
    ['5 crashes', 5, () => postgres.restart('immediate')],
    ['3 times refused for 5 s', 3, away('refuse', 5)],
    ['3 times silent for 5 s', 3, away('hang', 5)],
    ['silent for 40 s', 1, away('hang', 40)],
  ] as const;

  try {
    const recoveries = new Map<string, (number | undefined)[]>(faults.map(([name]) => [name, []]));
    for (const [name, times, strike] of faults) {
      for (let time = 0; time < times; time++) {
        await sleep(2000);
        await strike();
        const back = performance.now();
        recoveries.get(name)?.push(await secondsUntil(() => load.ledger.lastSteps.every((sent) => sent > back), 90));
      }
    }
    const figures = [...recoveries].map(([name, seconds]) => [`Seconds to recover, ${name}`, spread(seconds)]);
    await audit('Postgres restarted and unreachable', stage, load, Object.fromEntries(figures), {
      [`every writer is served within ${RECOVERY_SECONDS} s of the database's return`]: [...recoveries.values()]
        .flat()
        .every((seconds) => seconds !== undefined && seconds < RECOVERY_SECONDS),
      '/readyz answers 503 meanwhile': [...readiness].join() === '503',
    });
  } finally {
    await stage.remove();
    relay.stop();
    await postgres.stop();
  }
}
