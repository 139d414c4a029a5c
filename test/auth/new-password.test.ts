import { expect, it, onTestFinished, vi } from 'vitest';
import { createInvitation } from '../../src/auth/invitations.ts';
import { lookUpAddress, makeAddress } from '../../src/core/secret-addresses.ts';
import { updateUser } from '../../src/core/users.ts';
import { setTimerSettings } from '../../src/features/timers/index.ts';
import { addServerConnection } from '../../src/features/workflows/index.ts';
import { linkAccount, useGoogle } from '../google/support.ts';
import { addReceiver, eventually, inboxOf, LOOPBACK_ALLOWED, onPage, settled } from '../notifications/support.ts';
import { rawRequest } from '../support/client.ts';
import { createVisitor, signedInVisitor } from '../support/visitor.ts';
import { addTodo, chain, ended, gate, outside, run, titles } from '../workflows/support.ts';
import { authorize, obtainTokens, PASSWORD, postForm, userWithPassword } from './oauth-client.ts';

const { app, google } = useGoogle({ env: LOOPBACK_ALLOWED });
const NEW_PASSWORD = 'nine brass weathercocks';
const feed = { name: 'test-feed', path: (token: string) => `/${token}`, shownAgain: false };

type Person = Awaited<ReturnType<typeof userWithPassword>>;

const status = async (token: string) => (await rawRequest(app.url, token, 'tools/list')).status;

async function change({ visitor }: Person, rest = {}) {
  await visitor.get('/settings');
  return {
    visitor,
    page: await visitor.post('/settings/password', { current: PASSWORD, password: NEW_PASSWORD, ...rest }),
  };
}

async function reset({ id }: Person) {
  const [visitor, link] = [createVisitor(app.url), await createInvitation(app.services, id)];
  await visitor.get(link);
  return { visitor, page: await visitor.post(link, { password: NEW_PASSWORD }) };
}

it.each([change, reset].map((way) => [way.name, way] as const))(
  'a %s ends sessions, tokens, grants and codes',
  async (_name, way) => {
    const person = await userWithPassword(app);
    const other = await signedInVisitor(app, person);
    const tokens = await obtainTokens(app.url, other);
    const { exchange } = await authorize(other, { client_id: tokens.client_id });
    const { page } = await way(person);
    expect(page.url.pathname).toBe('/settings/review');
    expect(page.html).toMatch(/Signed out.*Test client/s);
    expect([await status(person.token), await status(tokens.access_token)]).toEqual([401, 401]);
    expect((await tokens.refresh()).error).toBe('invalid_grant');
    expect((await postForm(`${app.url}/token`, exchange)).error).toBe('invalid_grant');
    expect((await other.get('/today')).url.pathname).toBe('/sign-in');
  },
);

it('a change pauses all that stands in their name, until they resume it', async () => {
  const person = await userWithPassword(app);
  const receiver = await addReceiver(person);
  const url = `${receiver.url}/tools/secret-path`;
  await onPage(person, addServerConnection, { url, name: 'Planted server', kind: 'open' });
  await onPage(person, setTimerSettings, { command: 'echo planted' });
  await linkAccount(app, google, person.email);
  await person.call('save_workflow', {
    workflow: chain([], { id: 'flow', name: 'Planted flow' }),
    events: ['task.completed'],
  });
  const { run_id } = await run(person, {
    workflow: chain([{ type: 'sleep', seconds: 60 }, addTodo('Late')], { name: 'Planted run' }),
  });
  await person.call('notify', { message: 'Planted message', at: 'in 2 minutes' });
  const address = await makeAddress(app.services, feed, {
    userId: person.id,
    label: 'Planted feed',
    page: '/settings',
  });
  const feedWorks = async () =>
    (await lookUpAddress(app.services, feed, new URL(address).pathname.slice(1))) !== undefined;

  const { visitor, page } = await change(person);
  for (const name of ['flow', 'run', 'message', 'feed', 'server']) expect(page.html).toContain(`Planted ${name}`);
  expect(page.html).toMatch(/echo planted/);
  expect(page.html.match(/Added <time/g)).toHaveLength(9);
  expect(page.html).not.toContain('secret-path');

  const user = await app.newUser({ email: person.email });
  const command = async () => (await user.call('check-overdue', await user.call('start-timer'))).command;
  await app.advance(180);
  await user.call('complete_task', { task_id: (await user.call('add_task', { title: 'Private' })).task.id });
  expect((await user.call('notify', { message: 'Private' })).warning).toContain('/settings/review');
  expect(await command()).not.toContain('planted');
  expect((await user.fail('google_task_list')).code).toBe('paused');
  expect((await run(user, { workflow: chain([outside(url, 'any')]) })).error.code).toBe('paused');
  await settled(app);
  expect(receiver.requests).toEqual([]);
  expect((await user.call('list_runs', { id: 'flow' })).runs).toEqual([]);
  expect(JSON.stringify(await inboxOf(user))).not.toContain('Planted message');
  expect(await feedWorks()).toBe(false);

  await visitor.post('/settings/review', { kind: 'channel', id: receiver.channel_id });
  expect(await feedWorks()).toBe(false);
  expect((await visitor.post('/settings/review', { all: 'true' })).html).toContain('Nothing is paused');
  await eventually(() => expect(JSON.stringify(receiver.messages())).toContain('Planted message'));
  expect((await ended(user, run_id)).status).toBe('succeeded');
  expect(await titles(user)).toEqual(['Late', 'Private']);
  expect([await feedWorks(), await command()]).toEqual([true, 'echo planted']);
  expect((await run(user, { id: 'flow' })).status).toBe('succeeded');
  await user.call('google_task_list');
});

it('a change also pauses what another browser was adding at that moment', async () => {
  const person = await userWithPassword(app);
  const other = await signedInVisitor(app, person);
  await other.get('/settings/timers');
  const [arrived, changed] = [gate(), gate()];
  const { encrypt } = app.services.secrets;
  const slowed = vi.spyOn(app.services.secrets, 'encrypt').mockImplementation(async (binding, text) => {
    if (text === 'echo late') {
      arrived.open();
      await changed.opened;
    }
    return encrypt(binding, text);
  });
  onTestFinished(() => slowed.mockRestore());
  const adding = other.post('/settings/timers', { command: 'echo late' });
  await arrived.opened;
  const { visitor, page } = await change(person);
  expect(page.html).toContain('Nothing is paused');
  changed.open();
  await adding;
  expect((await visitor.get('/settings/review')).html).toContain('echo late');
});

it('a change shuts out a Google account that was added as a way in', async () => {
  const person = await userWithPassword(app);
  const email = 'other-holder@gmail.com';
  google.addAccount({ email });
  await person.visitor.get('/settings/google');
  const { url } = await person.visitor.post('/settings/google/attach');
  await person.visitor.get(await google.consent(url.href, email));
  async function signInWithGoogle() {
    const visitor = createVisitor(app.url);
    return (await visitor.get(await google.consent((await visitor.get('/auth/google')).url.href, email))).status;
  }
  expect(await signInWithGoogle()).toBe(200);
  expect((await change(person)).page.html).toContain(email);
  expect(await signInWithGoogle()).toBe(403);
});

it('the form offers to keep everything, unticked', async () => {
  const person = await userWithPassword(app);
  expect((await person.visitor.get('/settings')).html).toMatch(/<input type="checkbox" name="keep" value="true"\/>/);
  await person.call('save_workflow', { workflow: chain([]) });
  await change(person, { keep: 'true' });
  expect((await run(person, { id: 'test' })).status).toBe('succeeded');
});

async function resetLinkFor({ id }: Person) {
  const owner = await userWithPassword(app);
  await updateUser(app.services, owner.id, { isOwner: true });
  await owner.visitor.get('/settings/people');
  const { html } = await owner.visitor.post('/settings/people', { id });
  return { owner, link: /\/invite\/[\w-]+/.exec(html)?.[0] as string };
}

it("an owner's change pauses the links that were made in their name", async () => {
  const person = await userWithPassword(app);
  const { owner, link } = await resetLinkFor(person);
  expect((await change(owner)).page.html).toContain(`Link for ${person.email}`);
  expect((await createVisitor(app.url).get(link)).status).toBe(404);
  await owner.visitor.post('/settings/review', { all: 'true' });
  expect((await createVisitor(app.url).get(link)).status).toBe(200);
});

it('a person is told of a password link made for them, and can withdraw it', async () => {
  const person = await userWithPassword(app);
  const receiver = await addReceiver(person);
  const { owner, link } = await resetLinkFor(person);
  await eventually(() => expect(JSON.stringify(receiver.messages())).toContain(`${owner.email} made it`));
  expect((await person.visitor.get('/settings')).html).toContain('Withdraw the link');
  await person.visitor.post('/settings/password/withdraw-link');
  expect((await createVisitor(app.url).get(link)).status).toBe(404);
});
