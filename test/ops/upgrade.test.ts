import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { verifyBearer } from '../../src/auth/bearer.ts';
import { createContext, fullAccess } from '../../src/core/context.ts';
import { invoke } from '../../src/core/invoke.ts';
import { describeSetGoing } from '../../src/core/standing.ts';
import { findOrCreateUser } from '../../src/core/users.ts';
import { INBOX_URI } from '../../src/features/notifications/notify-user.ts';
import { answerApproval, waitingApprovals } from '../../src/features/workflows/index.ts';
import { readConfig } from '../../src/platform/config.ts';
import { POSTGRES_VERSION, TEMPLATE } from '../../src/platform/db/embedded/folder.ts';
import { openDatabase } from '../../src/platform/db/index.ts';
import { createLog } from '../../src/platform/log.ts';
import { packageFile, packageInfo } from '../../src/platform/package.ts';
import { startTestApp } from '../support/app.ts';
import { runCli } from '../support/process.ts';
import { createStorage, type Storage } from '../support/storage.ts';
import { ended, titles } from '../workflows/support.ts';
import { unpackFolder } from './packed-folder.ts';

const fixtures = packageFile('test/fixtures/folders');
const releases = readdirSync(fixtures).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);
const open = async ({ env }: Storage) => openDatabase(readConfig(env), await createLog('error'));

async function newStorage(options?: Parameters<typeof createStorage>[0]) {
  const storage = await createStorage(options);
  onTestFinished(storage.remove);
  return storage;
}

it('has a data folder of this release, which scripts/write-release-folder.ts writes', () => {
  expect(releases).toContain(packageInfo.version);
});

describe.each(releases)('release %s', (release) => {
  const { writtenAt, token, key, runs } = JSON.parse(readFileSync(join(fixtures, `${release}.json`), 'utf8'));

  /** Starts two hours after the release stopped, whatever today's date is. */
  async function expectWorkToGoOn(storage: Storage, SECRET_KEY: string) {
    const database = await open(storage);
    await database.db.execute(sql`update pgboss.job set start_after = now(), keep_until = now() + interval '1 day'`);
    await database.close();
    const now = new Date(Date.parse(writtenAt) + 2 * 3600_000).toISOString();
    const app = await startTestApp({ storage, env: { SECRET_KEY }, now });
    onTestFinished(app.stop);
    const user = await app.connect(token);
    const ctx = createContext(
      app.services,
      fullAccess(await findOrCreateUser(app.services, 'kept@example.com'), 'browser'),
      'web',
    );
    const stops = await describeSetGoing(ctx, ctx.user.id, (await verifyBearer(ctx, token))?.origin ?? '');
    expect(stops.join()).toMatch(/pauses the workflow.*cancels \d unfinished run/);
    const [approval] = await waitingApprovals(ctx);
    await invoke(answerApproval, { id: approval?.id, approved: true }, ctx);
    for (const id of runs) expect((await ended(user, id)).status).toBe('succeeded');
    const todos = ['After approval', 'After sleep', 'Before approval', 'Before sleep', 'Reminded', 'Scheduled'];
    await expect.poll(async () => [...new Set(await titles(user))].sort()).toEqual(todos);
    expect((await titles(user)).filter((title) => title.startsWith('Before'))).toHaveLength(2);
    const inbox = async () => JSON.stringify(await user.client.readResource({ uri: INBOX_URI }));
    for (const text of ['Reminded', 'Notified']) await expect.poll(inbox).toContain(text);
  }

  // If this fails after an upgrade of PGlite, that upgrade would strand the folders that people have.
  it('has its data folder opened, with all its waiting work', async () => {
    const storage = await newStorage({ blank: true, embedded: true });
    await unpackFolder(readFileSync(join(fixtures, `${release}.zip.br`)), storage.env.DATA_DIR as string);
    await expectWorkToGoOn(storage, '');
  });

  it('has its backup restored, with all its waiting work', async () => {
    const storage = await newStorage();
    const restore = ['backup', 'restore', join(fixtures, `${release}.backup`)];
    expect((await runCli(restore, { ...storage.env, SECRET_KEY: key })).stderr).toBe('');
    await expectWorkToGoOn(storage, key);
  });
});

it('pins the libraries whose files or internals it relies on', () => {
  const { dependencies } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  for (const name of ['@electric-sql/pglite', 'oidc-provider', 'pg', 'pg-boss', 'quickjs-emscripten'])
    expect(dependencies[name]).toMatch(/^\d+\.\d+\.\d+$/);
  expect(readFileSync(join(TEMPLATE, 'PG_VERSION'), 'utf8').trim()).toBe(POSTGRES_VERSION);
});

it('names both versions and the way out for a folder of another Postgres', async () => {
  const storage = await newStorage({ embedded: true });
  await (await open(storage)).close();
  writeFileSync(join(storage.env.DATA_DIR as string, 'database/PG_VERSION'), '18\n');
  await expect(open(storage)).rejects.toThrow(/Postgres 18, and this release holds Postgres 19\..*backup create/);
});
