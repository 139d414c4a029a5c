import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { INBOX_URI } from '../../src/features/notifications/notify-user.ts';
import { PASSWORD, postForm } from '../auth/oauth-client.ts';
import { startStandIns } from '../isolation/all-probes.ts';
import { startTestApp, type TestApp } from '../support/app.ts';
import { runCli, startServer } from '../support/process.ts';
import { createStorage, postgresUrl, type Storage } from '../support/storage.ts';
import { createVisitor } from '../support/visitor.ts';
import { createFullAccount, storedData } from './full-account.ts';

const standIns = await startStandIns();
const storages: Storage[] = [];
let source: Record<string, string>;
let file: string;
let account: Awaited<ReturnType<typeof createFullAccount>>;
let before: object;
let writtenAt: Date;

async function newStorage(options?: { embedded: boolean }) {
  storages.push(await createStorage(options));
  return storages.at(-1) as Storage;
}

// The source is always embedded, so on Postgres this is the move from one to the other.
beforeAll(async () => {
  const app = await startTestApp({ storage: await newStorage({ embedded: true }), env: standIns.env });
  account = await createFullAccount(app);
  writtenAt = app.clock.now();
  before = await storedData(app, account.id, writtenAt);
  await app.stop();
  source = app.env;
  file = join(source.DATA_DIR as string, 'all.backup');
  expect((await runCli(['backup', 'create', file], source)).stderr).toBe('');
});
afterAll(async () => {
  await standIns.stop();
  for (const storage of storages) await storage.remove();
});

/** Table rows by table, in an order that does not depend on the database. */
function rowsIn(path: string) {
  const rows: Record<string, string[]> = {};
  for (const entry of gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    if (entry.table) rows[entry.table] = [...(rows[entry.table] ?? []), ...entry.rows].sort();
  }
  return rows;
}

/** Without the kept answers to forms, which no key opens without the form itself. */
const ciphertexts = (path: string) =>
  JSON.stringify({ ...rowsIn(path), requests: [] }).match(/eyJ[\w-]+\.\.[\w.-]+/g) as string[];

async function expectEverythingWorks(app: TestApp) {
  expect(await storedData(app, account.id, writtenAt)).toEqual(before);
  const user = await app.connect(account.token);
  expect((await user.call('list_tasks', { query: 'prufung' })).tasks).toHaveLength(1);
  expect((await user.call('google_task_search', { query: 'errand' })).tasks).toHaveLength(1);
  const { client_id, refresh_token } = account;
  expect((await postForm(`${app.url}/token`, { grant_type: 'refresh_token', refresh_token, client_id })).status).toBe(
    200,
  );
  const browser = createVisitor(app.url);
  await browser.get('/sign-in');
  await browser.post('/sign-in', { email: account.email, password: PASSWORD });
  expect((await browser.get('/inbox')).url.pathname).toBe('/inbox');
  const inbox = async () => JSON.stringify(await user.client.readResource({ uri: INBOX_URI }));
  expect(await inbox()).not.toContain('Sent after the move');
  await app.advance(3 * 3600 + 1);
  await expect.poll(inbox).toContain('Sent after the move');
}

async function withApp(storage: Storage, env: Record<string, string>, check: (app: TestApp) => Promise<void>) {
  const app = await startTestApp({ storage, env: { ...standIns.env, PORT: source.PORT as string, ...env } });
  await check(app).finally(() => app.stop());
}

describe('a backup', () => {
  it('is private, and restores every row, secret and waiting job', async () => {
    expect(statSync(file).mode & 0o077).toBe(0);
    const target = await newStorage();
    expect((await runCli(['backup', 'restore', file], target.env)).stdout).toBe(
      `Restored. Users: ${rowsIn(file).users?.length}.\n`,
    );
    const again = join(target.env.DATA_DIR as string, 'again.backup');
    await runCli(['backup', 'create', again], target.env);
    expect(rowsIn(again)).toEqual(rowsIn(file));
    await withApp(target, {}, expectEverythingWorks);
  });

  it('changes nothing when it is damaged, under another key, or aimed at a database in use', async () => {
    const { env } = await newStorage();
    await runCli(['user', 'invite', 'first@example.com'], env);
    const cut = join(env.DATA_DIR as string, 'cut.backup');
    writeFileSync(cut, readFileSync(file).subarray(0, -20));
    const refusal = async (args: string[], extra = {}) =>
      (await runCli(['backup', 'restore', ...args], { ...env, ...extra })).stderr;
    expect(await refusal([file])).toContain('--replace');
    expect(await refusal([cut, '--replace'])).toContain('Cannot read');
    expect(await refusal(['package.json'])).toContain('Cannot read');
    expect(await refusal([file, '--replace'], { SECRET_KEY: 'k'.repeat(32) })).toMatch(/^SECRET_KEY: /);
    expect((await runCli(['user', 'list'], env)).stdout).toMatch(/^first@example.com[^\n]*\n$/);
  });

  it('names its key, generates none in its place, and restores without it all that needs none', async () => {
    const target = await newStorage();
    const env = { ...target.env, SECRET_KEY: '' };
    const keyFile = join(target.env.DATA_DIR as string, 'secret.key');
    expect((await runCli(['backup', 'restore', file], env)).stderr).toMatch(
      /no key for this backup.*--without-secrets/,
    );
    expect(existsSync(keyFile)).toBe(false);

    const { stdout } = await runCli(['backup', 'restore', file, '--without-secrets'], env);
    for (const lost of ['workflows ("keptworkflows")', 'notification channels ("keptnotifications")', 'google links'])
      expect(stdout).toContain(`${account.email}: ${lost}`);
    await withApp(target, { SECRET_KEY: '' }, async (app) => {
      const { todos, minutes } = before as Record<string, object>;
      expect(await storedData(app, account.id, writtenAt)).toMatchObject({
        todos,
        minutes,
        workflows: { workflows: [] },
      });
      const user = await app.connect(account.token);
      expect((await user.call('list_tasks', { query: 'prufung' })).tasks).toHaveLength(1);
      const browser = createVisitor(app.url);
      await browser.get('/sign-in');
      await browser.post('/sign-in', { email: account.email, password: PASSWORD });
      for (const path of ['/', '/workflows', '/settings/connections'])
        expect((await browser.get(path)).status).toBe(200);
    });

    const again = join(target.env.DATA_DIR as string, 'again.backup');
    expect((await runCli(['backup', 'create', again], env)).stdout).toContain(`Keep a copy of ${keyFile}`);
    expect(ciphertexts(again).filter((each) => ciphertexts(file).includes(each))).toEqual([]);
    rmSync(keyFile);
    expect((await runCli(['backup', 'create', again], env)).stdout).toMatch(/^Wrote .*--without-secrets/s);
  });

  it('is not replaced by that of an empty database, as when a setting is missing', async () => {
    const { env } = await newStorage();
    const earlier = readFileSync(file);
    expect((await runCli(['backup', 'create', file], env)).stderr).toContain('has no users');
    expect(readFileSync(file)).toEqual(earlier);
    expect((await runCli(['key', 'rotate'], { ...env, NEW_SECRET_KEY: 'k'.repeat(32) })).stderr).toContain(
      'has no users',
    );
  });

  it('keeps line separators in text, and takes large rows a few at a time', async () => {
    const storage = await newStorage();
    const [first, second] = ['first', 'second'].map((name) => join(storage.env.DATA_DIR as string, name)) as [
      string,
      string,
    ];
    const app = await startTestApp({ storage });
    const { id } = await app.newUser();
    const name = 'one\u2028two\u2029three\r\n'.repeat(100_000);
    for (let count = 0; count < 6; count++) await createPersonalToken(app.services, id, { name, scopes: [] });
    await app.stop();
    await runCli(['backup', 'create', first], storage.env);
    const lines = gunzipSync(readFileSync(first)).toString().split('\n');
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(4 * name.length);
    expect((await runCli(['backup', 'restore', first, '--replace'], storage.env)).stderr).toBe('');
    await runCli(['backup', 'create', second], storage.env);
    expect(rowsIn(second)).toEqual(rowsIn(first));
  });

  it('can be made, but not restored, while the server runs', async () => {
    const { env } = await newStorage();
    const server = await startServer(env);
    const live = join(env.DATA_DIR as string, 'live.backup');
    await runCli(['backup', 'create', live], env);
    const { stderr } = await runCli(['backup', 'restore', live, '--replace'], env);
    await server.stop();
    expect(rowsIn(live).users).toHaveLength(1);
    expect(stderr).toContain(postgresUrl ? 'Stop every replica' : 'another Minutehand is using');
  });
});

it('rotating the key replaces every ciphertext, and everything still works', async () => {
  const target = await newStorage();
  const NEW_SECRET_KEY = 'the key that replaces the first one';
  await runCli(['backup', 'restore', file], target.env);
  expect((await runCli(['key', 'rotate'], { ...target.env, NEW_SECRET_KEY })).stdout).toContain('Rotated');
  expect((await runCli(['user', 'list'], target.env)).stderr).toContain('does not match');

  const rotated = join(target.env.DATA_DIR as string, 'rotated.backup');
  await runCli(['backup', 'create', rotated], { ...target.env, SECRET_KEY: NEW_SECRET_KEY });
  expect(ciphertexts(rotated)).toHaveLength(ciphertexts(file).length);
  expect(ciphertexts(rotated).filter((each) => ciphertexts(file).includes(each))).toEqual([]);
  await withApp(target, { SECRET_KEY: NEW_SECRET_KEY }, expectEverythingWorks);
});
