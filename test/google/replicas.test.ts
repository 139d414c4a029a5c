import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { googleLinks } from '../../src/features/google/schema.ts';
import { startTestApp, type TestApp } from '../support/app.ts';
import { postgresUrl } from '../support/storage.ts';
import { titles, useGoogle } from './support.ts';

describe.skipIf(!postgresUrl)('two replicas', () => {
  const { app, google, linkedUser } = useGoogle();
  let second: TestApp;
  beforeAll(async () => {
    second = await startTestApp({ storage: app.storage, env: google.env });
  });
  afterAll(() => second.stop());

  test('a write on one shows at once on the other', async () => {
    const here = await linkedUser();
    const there = await second.connect(here.token);
    await there.call('google_task_list');
    await here.call('google_tasklist_create', { title: 'Work' });
    await here.call('google_task_create', { title: 'A' });
    expect(titles(await there.call('google_task_list'))).toEqual(['A']);
    expect((await there.call('google_tasklist_list')).total).toBe(2);
  });

  test('share one refresh', async () => {
    const here = await linkedUser();
    const there = await second.connect(here.token);
    const { id } = here.inbox.add({ title: 'A' });
    await Promise.all([app.advance(3600), second.advance(3600)]);
    google.latencyMs = 200;
    await Promise.all(
      [here, there].flatMap(({ call }) => Array.from({ length: 5 }, () => call('google_task_get', { id }))),
    );
    expect(google.seen(/token/)).toHaveLength(1);
  });
});

describe('refreshing', () => {
  const { app, google, linkedUser } = useGoogle();

  test('holds no database connection while Google answers', async () => {
    const [waiting, other] = [await linkedUser(), await app.newUser()];
    await app.advance(3600);
    let release = () => {};
    google.fail({ on: '/token', until: new Promise<void>((resolve) => (release = resolve)) });
    const call = waiting.call('google_tasklist_list');
    await expect.poll(() => google.seen(/token/).length).toBe(1);
    await other.call('update_settings', { timezone: 'Asia/Tokyo' });
    release();
    expect((await call).total).toBe(1);
  });

  test('takes over the lease of a replica that crashed', async () => {
    const { call } = await linkedUser();
    await app.advance(3600);
    await app.services.db.update(googleLinks).set({ refreshingUntil: new Date(app.clock.now().getTime() + 500) });
    expect((await call('google_tasklist_list')).total).toBe(1);
  });
});
