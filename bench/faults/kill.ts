import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { spawnServer, startServer } from '../../test/support/process.ts';
import { postgresUrl } from '../../test/support/storage.ts';
import { audit } from './audit.ts';
import { secondsUntil } from './call.ts';
import { startLoad } from './load.ts';
import { spread } from './report.ts';
import { startStage } from './stage.ts';

/** Kills the server under load. Every fifth time, its successor is killed too, while it starts. */
export async function kill(times: number) {
  const stage = await startStage();
  const load = startLoad(stage);
  const acknowledged = () => load.ledger.outcomes.get('ok') ?? 0;
  try {
    const restarts: number[] = [];
    const lifetimes = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1500 })), { seed: 9, numRuns: times });
    for (const [index, lifetime] of lifetimes.entries()) {
      // However slow the machine, each life has done real work before it ends.
      const enough = acknowledged() + 100;
      await secondsUntil(() => acknowledged() >= enough);
      await sleep(lifetime);
      await stage.server.stop('SIGKILL');
      if (index % 5 === 4) {
        const starting = await spawnServer(stage.server.env);
        await sleep(lifetime);
        await starting.stop('SIGKILL');
      }
      const killed = performance.now();
      stage.server = await startServer(stage.server.env);
      restarts.push((performance.now() - killed) / 1000);
    }
    const title = `kill -9, ${times} times, on ${postgresUrl ? 'Postgres' : 'the embedded database'}`;
    await audit(title, stage, load, { 'Seconds until it served again': spread(restarts) });
  } finally {
    await stage.remove();
  }
}
