import { expect, test } from 'vitest';
import { removeUser } from '../../src/auth/people.ts';
import { updateUser } from '../../src/core/users.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { inboxOf, newTeam, teamCommand } from './support.ts';

const app = useApp();
const PATH = '/settings/teams';

async function teamsPage(user: TestUser) {
  const visitor = await signedInVisitor(app, user);
  let { html } = await visitor.get(PATH);
  return {
    html: () => html,
    value: (name: string) => new RegExp(`name="${name}" value="([^"]*)"`).exec(html)?.[1] ?? '',
    async post(verb: string, fields: Record<string, string>) {
      ({ html } = await visitor.post(`${PATH}${verb}`, fields));
      return html;
    },
  };
}

async function invited(team: string, email: string) {
  const page = await teamsPage(await app.newUser());
  await page.post('', { name: team });
  await page.post('/invite', { team, email });
  return page;
}

test('a person joins only by accepting', async () => {
  const tom = await app.newUser();
  await invited('Print', tom.email);
  await expect.poll(() => inboxOf(tom)).toEqual([expect.stringContaining('invites you to the team “Print”')]);
  expect(await teamCommand(app, 'list')).not.toContain(tom.email);
  const page = await teamsPage(tom);
  const answer = { invitation_id: page.value('invitation_id'), accept: 'true' };
  expect(await page.post('/answer', answer)).toContain('You are in “Print”');
  expect(await teamCommand(app, 'list')).toContain(tom.email);
  await page.post('/remove', { team: 'Print', email: tom.email });
  expect(await page.post('/answer', answer)).toContain('answered or withdrawn');
});

test('an account, no account and a refusal look the same to the team', async () => {
  const tom = await app.newUser({ email: 'has@example.com' });
  const page = await invited('Quiet', tom.email);
  const toms = await teamsPage(tom);
  await toms.post('/answer', { invitation_id: toms.value('invitation_id'), accept: 'false' });
  const shown = async (email: string) => {
    const text = (await page.post('/invite', { team: 'Quiet', email })).replace(/<[^>]*>/g, '');
    await page.post('/remove', { team: 'Quiet', email });
    return text.replaceAll(email, 'ADDRESS');
  };
  expect(await page.post('', { name: 'Quiet' })).toContain(`Withdraw the invitation of ${tom.email}`);
  expect(await shown(tom.email)).toBe(await shown('not@example.com'));
});

test('an invitation waits for a new account, but not for one that takes its address', async () => {
  await invited('Later', 'new@example.com');
  await invited('Taken', 'wanted@example.com');
  expect((await teamsPage(await app.newUser({ email: 'new@example.com' }))).html()).toContain('Later');
  const other = await app.newUser();
  await updateUser(app.services, other.id, { email: 'wanted@example.com' });
  expect((await teamsPage(other)).html()).not.toContain('Taken');
});

test('only the manager removes others, and the next member takes over', async () => {
  const { team, people } = await newTeam(app, 'Mina', 'Tom', 'Ana');
  const [mina, tom, ana] = people;
  const page = await teamsPage(tom);
  expect(await page.post('/remove', { team, email: ana.email })).toContain('Only Mina, who manages the team');
  await removeUser(app.services, (await mina.webContext()).user);
  expect(await page.post('/remove', { team, email: ana.email })).toContain('Ana is no longer in');
  await teamCommand(app, 'remove', team, tom.email);
  expect(await teamCommand(app, 'list')).not.toContain(team);
});

test("the operator's commands can be repeated, and never choose between teams of one name", async () => {
  await teamCommand(app, 'add', 'Sales', 'a@example.com');
  expect(await teamCommand(app, 'add', 'sales', 'A@example.com')).toBe('Sales: a@example.com');
  await (await teamsPage(await app.newUser())).post('', { name: 'Sales' });
  await expect(teamCommand(app, 'add', 'Sales', 'b@example.com')).rejects.toThrow('More than one team');
});

test('no tool changes a team', async () => {
  const { tools } = await (await app.newUser()).client.listTools();
  expect(tools.filter(({ name }) => /team|invit/.test(name))).toEqual([]);
});
