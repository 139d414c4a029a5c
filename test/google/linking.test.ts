import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { googleFeature } from '../../src/features/google/index.ts';
import { useApp } from '../support/app.ts';
import { createVisitor, signedInVisitor } from '../support/visitor.ts';
import { titles, useGoogle } from './support.ts';

describe('linking Google Tasks', () => {
  const { app, google } = useGoogle();

  async function person() {
    const user = await app.newUser({ email: `${randomUUID()}@gmail.com` });
    const account = google.addAccount({ email: user.email });
    account.defaultList.add({ title: 'Mine' });
    const visitor = await signedInVisitor(app, user);
    const mendLink = async () => /http\S+/.exec((await user.fail('google_task_list')).text)?.[0] ?? '';
    async function link(email = user.email, answer = {}) {
      await visitor.get('/settings/google');
      return visitor.get(await google.consent((await visitor.post('/settings/google/link')).url.href, email, answer));
    }
    return {
      ...user,
      account,
      visitor,
      mendLink,
      link,
      tasks: async () => titles(await user.call('google_task_list')),
    };
  }

  test('an unlinked user, an unticked permission and a revoked grant are each mended by their link', async () => {
    const { fail, visitor, mendLink, email, account, tasks } = await person();
    const follow = async (answer = {}) =>
      visitor.get(await google.consent((await visitor.get(await mendLink())).url.href, email, answer));
    expect((await fail('google_task_list')).code).toBe('google_not_linked');
    expect((await follow({ tasks: false })).html).toContain('Permission missing');
    expect((await fail('google_task_list')).code).toBe('google_permission_missing');
    await follow();
    expect(await tasks()).toEqual(['Mine']);
    google.grants.revoke(account);
    await app.advance(30);
    expect((await fail('google_task_list')).code).toBe('google_grant_revoked');
    expect((await visitor.get('/settings/google')).html).toContain('Needs linking again');
    await follow();
    expect(await tasks()).toEqual(['Mine']);
  });

  test('the link works for nobody else, signed in or not', async () => {
    const [ada, bo] = [await person(), await person()];
    const link = await ada.mendLink();
    expect((await bo.visitor.get(link)).status).toBe(403);
    const withoutSession = async (email: string) => {
      const visitor = createVisitor(app.url);
      await visitor.get(link);
      return visitor.get(
        await google.consent((await visitor.post('/auth/google/link', { for: ada.id })).url.href, email),
      );
    };
    expect((await withoutSession(bo.email)).status).toBe(403);
    for (const { fail } of [ada, bo]) expect((await fail('google_task_list')).code).toBe('google_not_linked');
    expect((await withoutSession(ada.email)).html).toContain('Google Tasks is linked');
    expect(await ada.tasks()).toEqual(['Mine']);
  });

  test('a visit that one user began does not finish for the next user of the browser', async () => {
    const [ada, bo] = [await person(), await person()];
    const answer = await google.consent((await ada.visitor.get(await ada.mendLink())).url.href, bo.email);
    ada.visitor.cookies.set('minutehand_session', bo.visitor.cookies.get('minutehand_session') ?? '');
    expect((await ada.visitor.get(answer)).status).toBe(403);
  });

  test('linking again, unticking or cancelling leaves a working link working', async () => {
    const { link, email, tasks } = await person();
    await link();
    await link();
    expect((await link(email, { tasks: false })).html).toContain('left unticked');
    expect((await link(email, { answer: 'cancel' })).html).toContain('You cancelled');
    await app.advance(3600);
    expect(await tasks()).toEqual(['Mine']);
    expect(google.seen(/revoke/)).toEqual([]);
  });

  test('changing account shows the new tasks at once and revokes the old grant', async () => {
    const { link, tasks, account } = await person();
    await link();
    await tasks();
    const other = google.addAccount({ email: 'other@gmail.com' });
    other.defaultList.add({ title: 'Other' });
    await link('other@gmail.com');
    expect(await tasks()).toEqual(['Other']);
    expect([account.authorized, other.authorized]).toEqual([false, true]);
  });

  test('unlinking revokes the grant once no other user needs it', async () => {
    const [ada, bo] = [await person(), await person()];
    await ada.link();
    await bo.link(ada.email);
    await bo.visitor.post('/settings/google/unlink');
    expect(await ada.tasks()).toEqual(['Mine']);
    await ada.visitor.post('/settings/google/unlink');
    expect(ada.account.authorized).toBe(false);
    expect((await ada.fail('google_task_list')).code).toBe('google_not_linked');
  });

  test('unlinking works during an outage, and says what is left to do', async () => {
    const { link, visitor, fail } = await person();
    await link();
    google.fail({ status: 503 });
    expect((await visitor.post('/settings/google/unlink')).html).toContain('Google could not be told');
    expect((await fail('google_task_list')).code).toBe('google_not_linked');
  });

  test('an export holds no token, and removing the user revokes the grant', async () => {
    const { link, webContext, account, email } = await person();
    await link();
    const ctx = await webContext();
    const exported = JSON.stringify(await googleFeature.exportData?.(ctx));
    expect(exported).toContain(email);
    expect(exported).not.toMatch(/token|encrypted/i);
    await googleFeature.beforeUserRemoved?.(ctx.user, app.services);
    expect(account.authorized).toBe(false);
  });

  test('the detour after our consent page signs in and links in one pass, and is skipped once linked', async () => {
    const { email, tasks } = await person();
    const [visitor, detour] = [createVisitor(app.url), '/auth/google?tasks=1&next=/healthz'];
    expect((await visitor.get(await google.consent((await visitor.get(detour)).url.href, email))).url.pathname).toBe(
      '/healthz',
    );
    expect(await tasks()).toEqual(['Mine']);
    expect((await visitor.get(detour)).url.pathname).toBe('/healthz');
  });
});

describe('without Google settings', () => {
  const app = useApp();

  test('no tool, resource or page of Google’s is there', async () => {
    const user = await app.newUser();
    const offered = [(await user.client.listTools()).tools.map(({ name }) => name), await user.client.listResources()];
    expect(JSON.stringify(offered)).not.toMatch(/google_|gtask/);
    expect((await (await signedInVisitor(app, user)).get('/settings/google')).status).toBe(404);
    expect((await createVisitor(app.url).get('/auth/google')).status).toBe(404);
  });
});
