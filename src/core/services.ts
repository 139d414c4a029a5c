import type { PgBoss } from 'pg-boss';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Database, Db } from '../platform/db/index.ts';
import type { Lifetime } from '../platform/lifetime.ts';
import type { Log } from '../platform/log.ts';
import type { Outbound } from '../platform/outbound/index.ts';
import type { Secrets } from '../platform/secrets.ts';
import type { Signals } from '../platform/signals.ts';
import type { Catalog } from './feature.ts';

export interface Services {
  config: Config;
  /** Inside `inTransaction`, the transaction. */
  db: Db;
  /** For snapshots. Queries go through `db`. */
  database: Database;
  clock: Clock;
  log: Log;
  secrets: Secrets;
  boss: PgBoss;
  signals: Signals;
  outbound: Outbound;
  catalog: Catalog;
  lifetime: Lifetime;
  /** These services outside any transaction or request. */
  root: Services;
  /** Runs `effect` once the open transaction has committed, or now when there is none. */
  afterCommit(effect: () => unknown): Promise<void>;
}

/**
 * Runs `work` with a copy of the context whose `db` is a transaction (a savepoint when one is open).
 * The embedded database has one connection: inside, use only that copy, and never wait for the network.
 */
export async function inTransaction<Outer extends Services, Result>(
  outer: Outer,
  work: (inner: Outer) => Promise<Result>,
): Promise<Result> {
  const effects: (() => unknown)[] = [];
  const afterCommit = async (effect: () => unknown): Promise<void> => void effects.push(effect);
  const result = await outer.db.transaction((db) => work({ ...outer, db, afterCommit }));
  for (const effect of effects) await outer.afterCommit(effect);
  return result;
}

/** A value made on first use and kept as long as the app runs, such as a cache or a worker pool. */
export function perApp<Value>(
  create: (services: Services) => Value,
  close?: (value: Value) => unknown,
): (services: Services) => Value {
  const values = new WeakMap<Services, Value>();
  return ({ root }) => {
    if (!values.has(root)) {
      const value = create(root);
      values.set(root, value);
      if (close) root.lifetime.onClose(() => close(value));
    }
    return values.get(root) as Value;
  };
}
