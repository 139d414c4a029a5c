import pg from 'pg';
import type { Log } from '../log.ts';

/** Drizzle never gives back a connection whose `begin` failed, so each outage would shrink the pool for good. */
function reclaimBrokenConnections(pool: pg.Pool): void {
  const lent = new WeakSet<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_error, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.on('error', (error) => {
      if (!lent.has(client)) return;
      client.release(error);
      client.release = () => {};
    }),
  );
}

export function createPool(config: pg.PoolConfig, log: Log): pg.Pool {
  const pool = new pg.Pool(config);
  // Without a listener, a connection that drops between two queries would end the process.
  pool.on('error', (err) => log.warn({ err }, 'idle database connection lost'));
  reclaimBrokenConnections(pool);
  return pool;
}
