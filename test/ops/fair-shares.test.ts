import { randomBytes, randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, it, vi } from 'vitest';
import { removeUser } from '../../src/auth/people.ts';
import { AppError } from '../../src/core/errors.ts';
import { lazyRows } from '../../src/core/export.ts';
import { invoke } from '../../src/core/invoke.ts';
import { defineQueue, enqueue } from '../../src/core/jobs.ts';
import { bytesStored } from '../../src/core/storage-usage.ts';
import { inLane } from '../../src/core/turns.ts';
import { ACCESS_CHANGED } from '../../src/core/users.ts';
import { importTasks } from '../../src/features/todos/index.ts';
import { taskImports, tasks } from '../../src/features/todos/schema.ts';
import { whileAllowed } from '../../src/mcp/open-calls.ts';
import { mcpSessions } from '../../src/mcp/schema.ts';
import { storeSession } from '../../src/mcp/session-store.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { chain, gate, titles } from '../workflows/support.ts';

const app = useApp({ env: { STORAGE_LIMIT_MB: '2' } });

it("gives everyone's first job before anyone's second", async () => {
  const { services } = app;
  const queue = defineQueue<{ userId: string }>('turns');
  await services.boss.createQueue(queue.name);
  const at = services.clock.now();
  for (const userId of 'aaaabbc') await enqueue(services, queue, { userId }, { at });
  let order = '';
  while (order.length < 7) order += (await services.boss.fetch<{ userId: string }>(queue.name))[0]?.data.userId;
  expect(order).toBe('abcabaa');
});

it("lets another user's call pass a flood of one user's", async () => {
  const finished: string[] = [];
  const call = (userId: string) => inLane(app.services, userId, () => setImmediate()).then(() => finished.push(userId));
  await Promise.all([...Array(50).fill('flood'), 'other'].map(call));
  expect(finished.indexOf('other')).toBeLessThan(10);
});

it('lets no more of a flood in while the database is backed up, and does once its calls only wait', async () => {
  const isBackedUp = vi.spyOn(app.services.database, 'isBackedUp').mockReturnValue(true);
  const { opened, open } = gate();
  let begun = 0;
  const wait = () => {
    begun++;
    return opened;
  };
  const calls = Array.from({ length: 12 }, () => inLane(app.services, 'waiter', wait, { mayWaitOutside: true }));
  await expect.poll(() => isBackedUp.mock.calls.length).toBeGreaterThan(calls.length);
  expect(begun).toBeLessThan(calls.length);
  isBackedUp.mockReturnValue(false);
  await expect.poll(() => begun).toBe(calls.length);
  open();
  await Promise.all(calls);
});

it("looks once at a token's access, however many of its calls wait", async () => {
  const { services } = app;
  const { user, scopes, client } = await (await app.newUser()).webContext();
  const holdAccess = vi.fn().mockRejectedValue(new AppError('access_revoked', 'Revoked.'));
  const caller = { services, principal: { user, scopes, client, accessId: 'token', holdAccess }, mayWaitOutside: true };
  const { opened, open } = gate();
  const calls = Array.from({ length: 50 }, () =>
    whileAllowed(caller, new AbortController().signal, () => opened).catch(({ code }) => code),
  );
  const signalled = services.signals.send(ACCESS_CHANGED, user.id);
  expect(holdAccess).toHaveBeenCalledTimes(1);
  expect(new Set(await Promise.all(calls))).toEqual(new Set(['access_revoked']));
  open();
  await signalled;
});

describe('exports', () => {
  async function titlesIn(db, { id }: TestUser) {
    const read = [];
    const selection = { where: eq(tasks.userId, id), orderBy: [tasks.id], perRead: 1 };
    for await (const title of lazyRows(db, tasks, selection, (task) => task.title)) read.push(title);
    return read;
  }

  it('read one batch at a time between them', async () => {
    const user = await app.newUser();
    const { opened, open } = gate();
    const limit = vi.fn(() => opened.then(() => []));
    const slowDb = { select: () => ({ from: () => ({ where: () => ({ orderBy: () => ({ limit }) }) }) }) };
    const reading = [titlesIn(slowDb, user), titlesIn(slowDb, user), titlesIn(slowDb, user)];
    await setImmediate();
    expect(limit).toHaveBeenCalledTimes(1);
    open();
    await Promise.all(reading);
    expect(limit).toHaveBeenCalledTimes(3);
  });

  it('do not hold up one in a transaction, whose connection they may be waiting for', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'A' });
    const both = await app.services.db.transaction(async (tx) => {
      const outside = titlesIn(app.services.db, user);
      await setImmediate();
      return [outside, await titlesIn(tx, user)];
    });
    expect(await Promise.all(both)).toEqual([['A'], ['A']]);
  });
});

describe('an import', () => {
  const file = (last = 'Last') =>
    Buffer.from(['title,due', ...Array.from({ length: 1199 }, (_, n) => `Row ${n},2020-01-01`), last].join('\n'));
  const load = async (user: TestUser, last?: string) =>
    invoke(importTasks, { file: file(last) }, await user.webContext());
  const stored = ({ id }: TestUser) => app.services.db.$count(tasks, eq(tasks.userId, id));

  it('leaves nothing, and takes no ids, when its last slice fails', async () => {
    const user = await app.newUser();
    await app.services.db.execute(sql`alter table tasks add constraint refused check (title <> 'Refused')`);
    await expect(load(user, 'Refused')).rejects.toMatchObject({ code: 'internal_error' });
    expect(await stored(user)).toBe(0);
    expect((await user.call('add_task', { title: 'First' })).task.id).toBe(1);
  });

  it('stores each task once when it is sent twice at once', async () => {
    const user = await app.newUser();
    const both = await Promise.all([load(user), load(user)]);
    expect(both.map(({ added }) => added).sort()).toEqual([0, 1200]);
    expect((await user.call('list_tasks', { query: 'Row 777' })).tasks).toHaveLength(1);
  });

  it('goes with its user, and leaves the same rows of another', async () => {
    const [leaving, staying] = [await app.newUser(), await app.newUser()];
    for (const user of [leaving, staying]) await load(user);
    await removeUser(app.services, (await leaving.webContext()).user);
    expect([await stored(leaving), await stored(staying)]).toEqual([0, 1200]);
  });

  it('keeps a reminder that falls due before its last slice', async () => {
    const user = await app.newUser();
    const { db } = app.services;
    await user.call('add_task', { title: 'Early', remind: 'in 1 minute' });
    await db.insert(taskImports).values({ userId: user.id, id: user.id, lastId: 1, expiresAt: new Date(0) });
    await app.advance(61);
    const jobs = () => app.services.boss.findJobs('task-reminder', { data: { userId: user.id } });
    await expect.poll(async () => (await jobs()).length).toBeGreaterThan(1);
    await db.delete(taskImports).where(eq(taskImports.userId, user.id));
    const inbox = async () => JSON.stringify(await user.client.readResource({ uri: 'minutehand://inbox' }));
    await expect.poll(inbox).toContain('Early');
  });

  it('shows nothing of one that was cut off, which the next one replaces', async () => {
    const user = await app.newUser();
    const { db } = app.services;
    await invoke(
      importTasks,
      { file: Buffer.from('title,due\nRow 0,2020-01-01\nHalf,2020-01-01') },
      await user.webContext(),
    );
    await db
      .insert(taskImports)
      .values({ userId: user.id, id: user.id, firstId: 1, lastId: 2, expiresAt: new Date(0) });
    await user.call('add_task', { title: 'Half mine' });
    for (const args of [{}, { query: 'half' }, { order: 'due' }])
      expect((await user.call('list_tasks', args)).tasks).toMatchObject([{ title: 'Half mine' }]);
    expect((await user.attempt('get_agenda')).text).not.toContain('Row 0');
    expect((await user.fail('complete_task', { task_id: 1 })).code).toBe('task_not_found');
    expect((await load(user)).added).toBe(1200);
    expect(await stored(user)).toBe(1201);
  });
});

describe('the storage limit', () => {
  const note = (title: string) => ({ title, text: `Mina: ${`${title} is settled. `.repeat(40)}\n`.repeat(500) });

  it('refuses more, shows the usage, spares others, and lets the person make room', async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    const { task } = await user.call('add_task', { title: 'Kept' });
    const notes: string[] = [];
    let last = await user.attempt('add_note', note('Topic 0'));
    for (; !last.isError && notes.length < 9; last = await user.attempt('add_note', note(`Topic ${notes.length}`)))
      notes.push(last.data.note_id);
    expect(last).toMatchObject({ code: 'storage_full', text: expect.stringMatching(/[\d.]+ MB of 2 MB in use/) });
    const large = { workflow: chain([]), data: { text: randomBytes(300_000).toString('hex') } };
    expect((await user.fail('run_workflow', large)).code).toBe('storage_full');
    await user.call('complete_task', { task_id: task.id });
    expect(await titles(user)).toEqual(['Kept']);
    await other.call('add_note', note('Theirs'));

    const ctx = await user.webContext();
    expect((await (await signedInVisitor(app, user)).get('/settings/data')).html).toMatch(/You use [12].* MB of 2 MB/);
    for (const note_id of notes)
      for (const name of ['delete_note', 'purge_note'])
        await invoke(ctx.catalog.findOperation(name) as never, { note_id }, ctx);
    await user.call('add_note', note('Again'));
  });

  it('holds for timers, the editor and sessions too', async () => {
    const user = await app.newUser();
    const { db } = app.services;
    await db.execute(sql`insert into tasks (user_id, id, title) values (${user.id}, 1, repeat('a', 2000000))`);
    await db.execute(
      sql`insert into mcp_sessions (id, user_id, client_id, initialize, last_used_at)
        select gen_random_uuid(), ${user.id}, 'gone', '{}', '2000-01-01' from generate_series(1, 50)`,
    );
    const ctx = await user.webContext();
    const text = JSON.stringify(chain([])).padEnd(600_000);
    const editing = invoke(ctx.catalog.findOperation('edit_workflow') as never, { text }, ctx);
    await expect(editing).rejects.toMatchObject({ code: 'storage_full' });
    expect((await user.fail('start-timer', {})).code).toBe('storage_full');
    await storeSession(app.services, randomUUID(), ctx, {});
    expect(await db.$count(mcpSessions, eq(mcpSessions.userId, user.id))).toBe(21);
  });

  it('counts every task of a long list', async () => {
    const { id } = await app.newUser();
    const before = await bytesStored(app.services, id);
    await app.services.db.execute(
      sql`insert into tasks (user_id, id, title) select ${id}, n, 'a' from generate_series(1, 10001) n`,
    );
    const bytesEach = 100 + 'a'.length + 'medium'.length + 'pending'.length;
    expect((await bytesStored(app.services, id)) - before).toBe(10_001 * bytesEach);
  });

  it('counts rows that belong to the user only through their parent', async () => {
    const user = await app.newUser();
    const script = `return { text: ${JSON.stringify(randomBytes(20_000).toString('base64'))} }`;
    await user.call('save_workflow', { workflow: chain([{ type: 'script', script }]) });
    expect(await bytesStored(app.services, user.id)).toBeGreaterThan(20_000);
  });
});
