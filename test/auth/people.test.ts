import { expect, it } from 'vitest';
import { removeUser } from '../../src/auth/people.ts';
import { welcome } from '../../src/cli/welcome.ts';
import { findUser, type User, updateUser } from '../../src/core/users.ts';
import { useApp } from '../support/app.ts';
import { rawRequest } from '../support/client.ts';
import { createVisitor, signedInVisitor } from '../support/visitor.ts';
import { until } from '../workflows/support.ts';
import { PASSWORD, userWithPassword } from './oauth-client.ts';

const app = useApp();
const status = async (token: string) => (await rawRequest(app.url, token, 'tools/list')).status;
const emailOf = async ({ id }: { id: string }) => (await findUser(app.services, id))?.email;

it('a server without an owner says how to get one, and setting one up ends the start-up token', async () => {
  const visitor = createVisitor(app.url);
  expect((await visitor.get('/sign-in')).html).toContain('This server has no owner');
  const printed = await welcome(app.services);
  const [token = '', link = ''] = [/mh_pat_[\w-]+/, /\/invite\/[\w-]+/].map((pattern) => pattern.exec(printed)?.[0]);
  expect(await status(token)).toBe(200);
  await visitor.get(link);
  await visitor.post(link, { email: 'typo@exmaple.com', password: PASSWORD });
  expect(await status(token)).toBe(401);
  expect((await createVisitor(app.url).get('/sign-in')).html).not.toContain('has no owner');

  await visitor.get('/settings');
  expect((await visitor.post('/settings/email', { email: 'owner@example.com', current: 'wrong' })).status).toBe(403);
  const corrected = await visitor.post('/settings/email', { email: 'Owner@example.com', current: PASSWORD });
  expect(corrected.html).toContain('You sign in as owner@example.com');
});

it("a member's new address waits for an owner, and the answer does not tell whether it is taken", async () => {
  const [member, owner] = [await userWithPassword(app), await app.newUser()];
  await updateUser(app.services, owner.id, { isOwner: true });
  const ownersBrowser = await signedInVisitor(app, owner);
  async function ask(email: string) {
    await member.visitor.get('/settings');
    const { status, html } = await member.visitor.post('/settings/email', { email, current: PASSWORD });
    return [status, html.replaceAll(email, '').replace(/value="[^"]*"/g, '')];
  }
  async function confirm(email: string, visitor = ownersBrowser) {
    await visitor.get('/settings');
    return visitor.post('/settings/people/email', { id: member.id, email, answer: 'confirm' });
  }
  const taken = await ask(owner.email);
  expect((await confirm(owner.email)).html).toContain('belongs to another account');
  expect(await ask('free@example.com')).toEqual(taken);
  expect((await confirm('free@example.com', member.visitor)).status).toBe(403);
  expect((await confirm(owner.email)).html).toContain('has changed or been answered');
  expect(await emailOf(member)).toBe(member.email);
  await confirm('free@example.com');
  expect(await emailOf(member)).toBe('free@example.com');
});

it('removes a user who is busy writing, and their token with them', async () => {
  const user = await app.newUser();
  let written = 0;
  async function keepWriting() {
    const call = { name: 'add_task', arguments: { title: 'More' } };
    while ((await rawRequest(app.url, user.token, 'tools/call', call)).status !== 401) written++;
  }
  const writers = Array.from({ length: 8 }, keepWriting);
  await until(() => written > 20);
  await removeUser(app.services, (await findUser(app.services, user.id)) as User);
  await Promise.all(writers);
  expect(await findUser(app.services, user.id)).toBeUndefined();
  expect(app.logs.join()).not.toContain('deadlock');
});

it('Get started says that it works only once a call has', async () => {
  const user = await app.newUser();
  const visitor = await signedInVisitor(app, user);
  await user.fail('complete_task', { task_id: 9 });
  expect((await visitor.get('/start')).html).toContain('no call has worked yet');
  await user.call('list_tasks');
  await user.fail('complete_task', { task_id: 9 });
  expect((await visitor.get('/start')).html).toMatch(/It works.*made a call/);
});
