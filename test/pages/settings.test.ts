import { describe, expect, it } from 'vitest';
import { listPersonalTokens } from '../../src/auth/personal-tokens.ts';
import { findUser, findUserByEmail, updateUser } from '../../src/core/users.ts';
import { DAY } from '../../src/platform/clock.ts';
import { obtainTokens, PASSWORD, userWithPassword } from '../auth/oauth-client.ts';
import { useApp } from '../support/app.ts';
import { rawRequest } from '../support/client.ts';
import { createVisitor, signedInVisitor } from '../support/visitor.ts';

const app = useApp();
const statusWith = async (token: string) => (await rawRequest(app.url, token, 'tools/list')).status;
const linkIn = (html: string) => /http:[^<"]+\/invite\/[\w-]+/.exec(html)?.[0] ?? '';

async function signsIn(email: string, password: string) {
  const visitor = createVisitor(app.url);
  await visitor.get('/sign-in');
  return (await visitor.post('/sign-in', { email, password, next: '/settings' })).url.pathname === '/settings';
}

async function newOwner() {
  const owner = await userWithPassword(app);
  await updateUser(app.services, owner.id, { isOwner: true });
  await owner.visitor.get('/settings/people');
  return owner;
}

describe('the profile', () => {
  it('sets the zone and language that tools then use', async () => {
    const { visitor, call } = await userWithPassword(app);
    await visitor.get('/settings');
    expect((await visitor.post('/settings', { timezone: 'Mars/Olympus' })).html).toContain('is not a time zone');
    await visitor.post('/settings', { timezone: 'Asia/Seoul', language: 'ko' });
    expect(await call('update_settings')).toMatchObject({ timezone: 'Asia/Seoul', language: 'ko' });
  });

  it("moves a whole day's reminder to the same hour of the new zone", async () => {
    const { call } = await app.newUser();
    const { task } = await call('add_task', { title: 'Renew', due: '2099-05-01', remind: '1 day before' });
    await call('update_settings', { timezone: 'Asia/Seoul' });
    expect((await call('list_tasks')).tasks[0].remind_at).toBe(`${task.remind_at.slice(0, 19)}+09:00`);
  });

  it('changes the password only for who knows it, and signs other browsers out', async () => {
    const user = await userWithPassword(app);
    const other = await signedInVisitor(app, user);
    const password = 'nine copper kettles';
    await user.visitor.get('/settings');
    const refused = await user.visitor.post('/settings/password', { current: 'a guess', password });
    expect([refused.status, await signsIn(user.email, password)]).toEqual([403, false]);
    const changed = await user.visitor.post('/settings/password', { current: PASSWORD, password });
    expect(changed.url.pathname).toBe('/settings/review');
    expect((await other.get('/settings')).url.pathname).toBe('/sign-in');
    expect([await signsIn(user.email, password), await signsIn(user.email, PASSWORD)]).toEqual([true, false]);
  });

  it('lets someone without a password set one', async () => {
    const user = await app.newUser();
    const visitor = await signedInVisitor(app, user);
    await visitor.get('/settings');
    await visitor.post('/settings/password', { password: PASSWORD });
    expect(await signsIn(user.email, PASSWORD)).toBe(true);
  });
});

describe('tokens and clients', () => {
  it('shows a token once, with the chosen scopes and lifetime', async () => {
    const visitor = await signedInVisitor(app, await app.newUser());
    await visitor.get('/settings/tokens');
    const fields = { name: 'Reader', days: '7', access: 'read' };
    expect((await visitor.post('/settings/tokens', fields)).html).toContain('Nothing is ticked');
    const { html } = await visitor.post('/settings/tokens', { ...fields, area: 'todos' });
    const token = /mh_pat_[\w-]+/.exec(html)?.[0] ?? '';
    const reader = await app.connect(token);
    expect(await reader.call('list_tasks')).toMatchObject({ tasks: [] });
    expect((await reader.fail('add_task', { title: 'No' })).code).toBe('insufficient_scope');
    const later = (await visitor.get('/settings/tokens')).html;
    expect(later).toMatch(/Reader.*Todos \(read only\).*Last used.*Expires/);
    expect(later).not.toContain(token);
    await app.advance(8 * DAY);
    expect(await statusWith(token)).toBe(401);
  });

  it("revokes one's own token and nobody else's", async () => {
    const [user, stranger] = [await app.newUser(), await app.newUser()];
    const id = (await listPersonalTokens(app.services, user.id))[0]?.id ?? '';
    for (const [who, status] of [
      [stranger, 200],
      [user, 401],
    ] as const) {
      const visitor = await signedInVisitor(app, who);
      await visitor.get('/settings/tokens');
      await visitor.post('/settings/tokens/revoke', { id });
      expect(await statusWith(user.token)).toBe(status);
    }
  });

  it('follows a client from its sign-in through its first call to its revocation', async () => {
    const { visitor } = await userWithPassword(app);
    expect((await visitor.get('/start')).html).toContain('Waiting for a client');
    const { access_token, client_id, refresh } = await obtainTokens(app.url, visitor);
    expect((await visitor.get('/start')).html).toContain('Test client is connected');
    expect((await visitor.get('/settings/clients')).html).toMatch(/Test client.*No call in the last 30 days/);
    await (await app.connect(access_token)).call('list_tasks');
    expect((await visitor.get('/start')).html).toMatch(/It works.*Test client made a call/);
    expect((await visitor.get('/settings/clients')).html).toMatch(/Test client.*Last used/);
    await visitor.post('/settings/clients/revoke', { client: client_id });
    expect([await statusWith(access_token), (await refresh()).status]).toEqual([401, 400]);
  });
});

describe('people', () => {
  it('are invited, given a reset link and removed by an owner', async () => {
    const { visitor } = await newOwner();
    const email = 'guest@example.com';
    const guest = createVisitor(app.url);
    const choose = async (link: string, password: string) => [
      await guest.get(link),
      await guest.post(link, { password }),
    ];
    await choose(linkIn((await visitor.post('/settings/people', { email: ' Guest@Example.com ' })).html), PASSWORD);
    const id = (await findUserByEmail(app.services, email))?.id ?? '';
    expect((await visitor.post('/settings/people', { email })).html).toContain('has an account already');
    await choose(linkIn((await visitor.post('/settings/people', { id })).html), 'another long phrase');
    expect(await signsIn(email, 'another long phrase')).toBe(true);
    expect((await visitor.get(`/settings/people/${id}/remove`)).html).toContain(`Remove ${email}?`);
    await visitor.post(`/settings/people/${id}/remove`);
    expect(await findUser(app.services, id)).toBeUndefined();
  });

  it('are out of reach of a member', async () => {
    const [owner, { visitor }] = [await newOwner(), await userWithPassword(app)];
    const answers = [
      await visitor.get('/settings/people'),
      await visitor.get(`/settings/people/${owner.id}/remove`),
      await visitor.post('/settings/people', { id: owner.id }),
      await visitor.post('/settings/people', { email: 'friend@example.com' }),
      await visitor.post(`/settings/people/${owner.id}/remove`),
    ];
    for (const { status, html } of answers) {
      expect([status, html.includes(owner.email), linkIn(html)]).toEqual([403, false, '']);
    }
    expect(await findUser(app.services, owner.id)).toBeDefined();
    expect(await findUserByEmail(app.services, 'friend@example.com')).toBeUndefined();
  });
});
