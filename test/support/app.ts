import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll } from 'vitest';
import { startApp } from '../../src/app.ts';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { createContext, fullAccess } from '../../src/core/context.ts';
import { ALL_SCOPES, type Scope } from '../../src/core/scopes.ts';
import { findOrCreateUser, findUser, type User } from '../../src/core/users.ts';
import { readConfig } from '../../src/platform/config.ts';
import { createLog } from '../../src/platform/log.ts';
import { type Connection, type ConnectOptions, connect } from './client.ts';
import { freePort } from './ports.ts';
import { createStorage, type Storage } from './storage.ts';

export interface AppOptions {
  env?: Record<string, string>;
  /** Where the clock starts. It goes on ticking. */
  now?: string;
  /** A database that the caller made and removes, to share between replicas or restarts. */
  storage?: Storage;
}

/** The real app, in this process, on a database of its own. */
export async function startTestApp(options: AppOptions = {}) {
  const storage = options.storage ?? (await createStorage());
  const port = options.env?.PORT ?? String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const env = { PORT: port, PUBLIC_URL: url, ...storage.env, ...options.env };
  let offset = options.now ? Date.parse(options.now) - Date.now() : 0;
  const clock = { now: () => new Date(Date.now() + offset) };
  const logs: string[] = [];
  const log = await createLog('info', {
    write(line) {
      logs.push(line);
      if (JSON.parse(line).level >= 50) process.stderr.write(line);
    },
  });
  const start = () => startApp(readConfig(env), log, clock);
  let running = await start();
  const connections: Connection[] = [];

  async function connectWith(token: string, connectOptions?: ConnectOptions) {
    const connection = await connect(url, token, connectOptions);
    connections.push(connection);
    return connection;
  }

  return {
    url,
    env,
    storage,
    clock,
    logs,
    connect: connectWith,
    get services() {
      return running.services;
    },
    /** A new user with a token and a connected client. */
    async newUser({
      email = `${randomUUID()}@example.com`,
      scopes = ALL_SCOPES,
      ...rest
    }: ConnectOptions & { email?: string; scopes?: readonly Scope[] } = {}) {
      const { id } = await findOrCreateUser(running.services, email);
      const token = await createPersonalToken(running.services, id, { name: 'test', scopes });
      /** For `invoke` on operations that only pages may call. */
      const webContext = async () =>
        createContext(running.services, fullAccess((await findUser(running.services, id)) as User, 'browser'), 'web');
      return { id, email, token, webContext, ...(await connectWith(token, rest)) };
    },
    /** Moves the clock on, and brings waiting jobs as much nearer. */
    async advance(seconds: number) {
      offset += seconds * 1000;
      await running.services.db.execute(
        sql`update pgboss.job set start_after = start_after - make_interval(secs => ${seconds}) where state < 'active'`,
      );
    },
    async restart(whileDown?: () => unknown) {
      await running.stop();
      await whileDown?.();
      running = await start();
    },
    async stop() {
      await Promise.all(connections.map(({ client }) => client.close()));
      await running.stop();
      if (!options.storage) await storage.remove();
    },
  };
}

export type TestApp = Awaited<ReturnType<typeof startTestApp>>;
export type TestUser = Awaited<ReturnType<TestApp['newUser']>>;

/** One app for a file or `describe` block. Tests keep apart by making their own users. */
export function useApp(options: AppOptions | (() => AppOptions | Promise<AppOptions>) = {}): TestApp {
  const app = {} as TestApp;
  beforeAll(async () => {
    Object.setPrototypeOf(app, await startTestApp(typeof options === 'function' ? await options() : options));
  });
  afterAll(() => app.stop?.());
  return app;
}
