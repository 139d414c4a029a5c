// Every listed tool, for an account of usual size beside one of ten times that, through an MCP client.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GoogleStandIn } from '../test/google/stand-in/index.ts';
import { connect } from '../test/support/client.ts';
import { createToken, runCli, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { median } from './median.ts';
import { fillAccount, useEveryTool } from './tools/account.ts';

const ROUNDS = 15;
const google = await new GoogleStandIn().listen();
const storage = await createStorage();
const server = await startServer({ ...storage.env, ...google.env, RATE_LIMIT_PER_MINUTE: '0' });

async function openAccount(scale: number) {
  const email = `scale${scale}@example.com`;
  const connection = await connect(server.url, await createToken(server.env, email));
  const account = google.addAccount({ email: `scale${scale}@gmail.com` });
  for (let index = 0; index < 50 * scale; index++) account.defaultList.add({ title: `Errand ${index}` });
  const file = join(storage.env.DATA_DIR as string, 'google.env');
  writeFileSync(file, `REFRESH_TOKEN=${google.grants.refreshToken(account)}`);
  await runCli(['import', 'google', file, '--user', email], server.env);
  await fillAccount(connection.call, scale);
  return { connection, times: new Map<string, number[]>() };
}

try {
  const [usual, large] = [await openAccount(1), await openAccount(10)];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { connection, times } of [usual, large]) {
      await useEveryTool(async (name, args) => {
        const started = performance.now();
        const result = await connection.call(name, args);
        times.set(name, [...(times.get(name) ?? []), performance.now() - started]);
        return result;
      });
    }
  }
  const rows = (await usual.connection.client.listTools()).tools.map(({ name }) => {
    if (!usual.times.has(name)) throw new Error(`${name} was not timed`);
    const [small, big] = [usual, large].map(({ times }) => median(times.get(name) as number[])) as [number, number];
    return {
      tool: name,
      'usual, ms': +small.toFixed(1),
      'ten times, ms': +big.toFixed(1),
      ratio: +(big / small).toFixed(2),
    };
  });
  console.log(
    `Median of ${ROUNDS} alternating rounds, slowest first, on ${storage.env.DATABASE_URL ? 'Postgres' : 'the embedded database'}`,
  );
  console.table(rows.sort((a, b) => b['ten times, ms'] - a['ten times, ms']));
  await Promise.all([usual, large].map(({ connection }) => connection.client.close()));
} finally {
  await server.stop();
  await Promise.all([google.stop(), storage.remove()]);
}
