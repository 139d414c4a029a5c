import { EventEmitter } from 'node:events';
import pg from 'pg';
import type { Db as QueueDb } from 'pg-boss';
import type { Log } from '../../log.ts';
import { createPool } from '../pool.ts';
import { Engine, type EngineOptions, EngineSocket } from './engine.ts';

/** How long a failed start is taken to hold, such as on a disk that is still full. */
const RETRY_MS = 2000;

export interface EngineConnection {
  /** Of one connection, since PGlite has one session. */
  pool: pg.Pool;
  forQueue: QueueDb;
  /** Sets something for the session, now and after each restart. */
  keepSet(name: string, statement: string): Promise<void>;
  close(): Promise<void>;
}

/** When the engine crashes, the next query starts another, which recovers from the log. */
export function connectEngine(options: EngineOptions, log: Log): EngineConnection {
  const sessionSettings = new Map<string, string>();
  const notifications = new EventEmitter();
  let engine: Engine | undefined;
  let socket: EngineSocket | undefined;

  function start(): Engine {
    const started = new Engine(options);
    void started.ended.then((error) => {
      socket?.destroy(error);
      const forget = (): void => {
        engine = undefined;
      };
      started.ready.then(forget, () => setTimeout(forget, RETRY_MS).unref());
    });
    return started;
  }

  const pool = createPool(
    {
      max: 1,
      idleTimeoutMillis: 0,
      // Or pg would take these from the environment.
      user: 'postgres',
      ssl: false,
      stream(): EngineSocket {
        engine ??= start();
        socket = new EngineSocket(engine);
        return socket;
      },
      async onConnect(client): Promise<void> {
        client.on('notification', ({ channel, payload }) => notifications.emit(channel, payload));
        for (const statement of sessionSettings.values()) await client.query(statement);
      },
    },
    log,
  );

  async function keepSet(name: string, statement: string): Promise<void> {
    sessionSettings.set(name, statement);
    await pool.query(statement);
  }

  return {
    pool,
    keepSet,
    forQueue: {
      executeSql: (text, values) => pool.query(text, values),
      async listen(channel, onNotification, onListening): Promise<{ close(): Promise<void> }> {
        notifications.on(channel, onNotification);
        await keepSet(channel, `listen ${pg.escapeIdentifier(channel)}`);
        onListening();
        return { close: async () => void notifications.off(channel, onNotification) };
      },
    },
    async close(): Promise<void> {
      const ending = pool.end();
      await (options.task === 'serve' ? engine?.close() : engine?.kill());
      await ending;
    },
  };
}
