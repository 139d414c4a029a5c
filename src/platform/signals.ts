import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Db as QueueDb } from 'pg-boss';
import type { Log } from './log.ts';

const CHANNEL = 'minutehand';
const BATCH_MS = 50;

/**
 * Hints to every replica, this one included, over LISTEN/NOTIFY. They can be lost while the database is
 * away, so whatever must happen needs a row or a job as well. A message is under 7,000 bytes.
 */
export interface Signals {
  /** Resolves once the other replicas have been told. Not inside a transaction: see `afterCommit`. */
  send(topic: string, message?: string): Promise<void>;
  /** Sends within 50 ms, and merges repeats. NOTIFY serialises commits, so busy paths use this. */
  sendSoon(topic: string, message?: string): void;
  /** Returns the way to stop listening. */
  on(topic: string, listener: (message: string) => void): () => void;
  close(): Promise<void>;
}

export async function openSignals(db: QueueDb, log: Log): Promise<Signals> {
  const sender = randomUUID();
  const listeners = new EventEmitter().setMaxListeners(0);
  const waiting = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  function deliver(payload: string, own: boolean): void {
    try {
      const [from, topic, message] = JSON.parse(payload) as [string, string, string];
      if (own === (from === sender)) listeners.emit(topic, message);
    } catch (err) {
      log.error({ err }, 'signal listener failed');
    }
  }

  async function broadcast(payloads: string[]): Promise<void> {
    for (const payload of payloads) deliver(payload, true);
    await db
      .executeSql('select pg_notify($1, payload) from unnest($2::text[]) as payload', [CHANNEL, payloads])
      .catch((err) => log.warn({ err }, 'other replicas were not signalled'));
  }

  async function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const payloads = [...waiting];
    waiting.clear();
    if (payloads.length > 0) await broadcast(payloads);
  }

  // pg-boss's listener already has heartbeats and reconnects.
  const subscription = await db.listen?.(
    CHANNEL,
    (payload) => deliver(payload, false),
    () => {},
  );

  return {
    send: (topic, message = '') => broadcast([JSON.stringify([sender, topic, message])]),
    sendSoon(topic, message = ''): void {
      waiting.add(JSON.stringify([sender, topic, message]));
      timer ??= setTimeout(flush, BATCH_MS);
    },
    on(topic, listener): () => void {
      listeners.on(topic, listener);
      return () => listeners.off(topic, listener);
    },
    async close(): Promise<void> {
      await flush();
      await subscription?.close();
    },
  };
}
