import { expect, test } from 'vitest';
import { replacePassword } from '../../src/auth/new-password.ts';
import { removeUser } from '../../src/auth/people.ts';
import { updateUser } from '../../src/core/users.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { holdMeeting, inboxOf, newTeam, teamCommand } from './support.ts';

const app = useApp();
const PATH = '/settings/teams';

async function teamsPage(user: TestUser) {
  const visitor = await signedInVisitor(app, user);
  let { html } = await visitor.get(PATH);
  return {
    html: () => html,
    visitor,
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

async function bringIn(inviter: TestUser, team: string, name: string) {
  const person = await app.newUser();
  await person.call('update_settings', { name });
  await (await teamsPage(inviter)).post('/invite', { team, email: person.email });
  const page = await teamsPage(person);
  await page.post('/answer', { invitation_id: page.value('invitation_id'), accept: 'true' });
  return person;
}

/** Mina's password was used to let Eve in, who then let Zed in. Ana's minutes are shared with the team. */
async function plantedTeam() {
  const { team, people } = await newTeam(app, 'Ana', 'Mina', 'Tom');
  const [ana, mina, tom] = people;
  const eve = await bringIn(mina, team, 'Eve');
  const zed = await bringIn(eve, team, 'Zed');
  const note_id = await holdMeeting(ana, ['Ana', 'Eve'], [['Order paper', 'Eve']]);
  await ana.call('share_minutes', { note_id, team });
  const readers = (id = note_id) =>
    Promise.all([tom, eve, zed].map(async (user) => !(await user.attempt('read_minutes', { note_id: id })).isError));
  return { team, ana, mina, tom, eve, note_id, readers };
}

test('a new password pauses what was shared, and whoever was invited, until it is resumed', async () => {
  const { team, ana, mina, eve, note_id, readers } = await plantedTeam();
  const own = await holdMeeting(mina, ['Mina', 'Tom'], [], { title: 'Salaries' });
  await mina.call('share_minutes', { note_id: own, team, transcript: true });
  const { task } = await ana.call('add_task', { title: 'Call the printer', assignee: 'Eve' });
  const late = await app.newUser();
  for (const inviter of [eve, mina]) await (await teamsPage(inviter)).post('/invite', { team, email: late.email });

  await replacePassword(app.services, mina.id, 'hash');
  expect([...(await readers()), ...(await readers(own))]).toEqual([true, false, false, false, false, false]);
  expect((await teamsPage(late)).value('invitation_id')).toBe('');
  const eves = await teamsPage(eve);
  for (const verb of ['/invite', '/remove'])
    expect(await eves.post(verb, { team, email: late.email })).toContain('has been paused');
  expect((await ana.fail('add_task', { title: 'New', assignee: 'Eve' })).code).toBe('paused');
  expect((await ana.fail('send_action_items', { note_id, assign: true })).code).toBe('paused');
  expect((await ana.fail('update_task', { task_id: task.id, notes: 'The code is 1234' })).code).toBe('paused');
  await ana.call('update_task', { task_id: task.id, due: 'tomorrow' });
  await eve.call('complete_task', { task_id: 1 });
  expect((await ana.call('list_tasks', { status: 'done' })).tasks).toMatchObject([{ id: task.id }]);

  const page = await teamsPage(mina);
  const { html } = await page.visitor.get('/settings/review');
  for (const text of [eve.email, 'Zed', late.email, 'Salaries', 'Minutes and transcript']) expect(html).toContain(text);
  await page.post('/remove', { team, email: eve.email });
  await page.visitor.post('/settings/review', { all: 'true' });
  expect([...(await readers()), ...(await readers(own))]).toEqual([true, false, true, true, false, true]);
  expect((await teamsPage(late)).value('invitation_id')).not.toBe('');
});

test('removing an inviter pauses nobody, and what they had paused passes to the manager', async () => {
  const untouched = await plantedTeam();
  await removeUser(app.services, (await untouched.mina.webContext()).user);
  expect(await untouched.readers()).toEqual([true, true, true]);

  const { ana, mina, readers } = await plantedTeam();
  await replacePassword(app.services, mina.id, 'hash');
  await removeUser(app.services, (await mina.webContext()).user);
  expect(await readers()).toEqual([true, false, false]);
  expect((await inboxOf(ana)).at(-1)).toContain('wait for you to resume or remove them');
  await (await teamsPage(ana)).visitor.post('/settings/review', { all: 'true' });
  expect(await readers()).toEqual([true, true, true]);
});
