import pLimit from 'p-limit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { endpoint } from '../../src/features/google/client/endpoints.ts';
import { Sender } from '../../src/features/google/client/sender.ts';
import { TasksApi } from '../../src/features/google/client/tasks-api.ts';
import { ReadingCache } from '../../src/features/google/tasks/cache.ts';
import { createList } from '../../src/features/google/tasks/create.ts';
import { GoogleTasks } from '../../src/features/google/tasks/reader.ts';
import { client, GoogleStandIn, TASKS_SCOPE } from './stand-in/index.ts';

const never = new Promise(() => {});

describe('a Google that never answers', () => {
  const google = new GoogleStandIn();
  beforeAll(() => google.listen());
  beforeEach(() => google.reset());
  afterAll(() => google.stop());

  function impatientApi() {
    const account = google.addAccount({ email: 'ada@gmail.com' });
    const { access_token } = google.grants.accessToken({ account, scopes: [TASKS_SCOPE], clientId: client.id });
    const access = {
      token: async () => access_token,
      spent: 0,
      spend: async () => void access.spent++,
      limit: pLimit(2),
    };
    const settings = { clientId: client.id, clientSecret: client.secret, baseUrl: google.url };
    return { access, api: new TasksApi(new Sender(settings, access, { timeoutMs: 100, firstPauseMs: 1 })) };
  }

  test('is not asked for each of many lists in turn', async () => {
    const { api, access } = impatientApi();
    google.fail({ until: never });
    const answers = await Promise.all(
      Array.from({ length: 30 }, (_, n) => api.tasks(`list${n}`, false).catch(({ code }) => code)),
    );
    expect(new Set(answers)).toEqual(new Set(['google_timeout']));
    expect(access.spent).toBeLessThan(5);
  });

  test('is not sent a create twice, since the first may still arrive', async () => {
    const { api, access } = impatientApi();
    api.lists = async () => [];
    google.fail({ until: never });
    const tasks = new GoogleTasks(
      api,
      'link',
      new ReadingCache(Date.now),
      { of: () => '', bump: async () => {} },
      Date.now(),
    );
    await expect(createList(tasks, 'Once')).rejects.toMatchObject({ code: 'google_create_unconfirmed' });
    expect(access.spent).toBe(1);
  });
});

test('GOOGLE_BASE_URL replaces the origin of every endpoint, and keeps its path', () => {
  const settings = { clientId: '', clientSecret: '', baseUrl: 'http://127.0.0.1:1' };
  expect((['tasks', 'authorize', 'token', 'revoke', 'keys'] as const).map((name) => endpoint(settings, name))).toEqual(
    ['/', '/o/oauth2/v2/auth', '/token', '/revoke', '/oauth2/v3/certs'].map((path) => settings.baseUrl + path),
  );
});
