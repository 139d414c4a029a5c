import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { expect, it, onTestFinished } from 'vitest';
import { createPool } from '../../src/platform/db/pool.ts';
import { WatchedClient } from '../../src/platform/db/watched-client.ts';
import { createLog } from '../../src/platform/log.ts';
import { postgresUrl } from '../support/storage.ts';

// Both rely on parts of pg that are not public, so this guards its upgrades.
it.skipIf(!postgresUrl)('replaces a connection that goes silent as a transaction begins', async () => {
  const real = new URL(postgresUrl as string);
  const sockets: Socket[] = [];
  const relay = createServer((socket) => {
    const upstream = connect(Number(real.port), real.hostname);
    for (const each of [socket, upstream]) sockets.push(each.on('error', () => {}));
    socket.pipe(upstream).pipe(socket);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  const connectionString = Object.assign(new URL(real), { host }).href;
  const pool = createPool({ connectionString, max: 1, Client: WatchedClient as never }, await createLog('silent'));
  onTestFinished(async () => {
    await pool.end();
    for (const socket of sockets) socket.destroy();
    relay.close();
  });
  const select = () => drizzle(pool).transaction((db) => db.execute(sql`select 1 as one`));

  await select();
  for (const socket of sockets) socket.unpipe();
  await expect(select()).rejects.toMatchObject({ cause: { message: 'The database did not answer.' } });
  expect((await select()).rows).toEqual([{ one: 1 }]);
});
