import { expect, test } from 'vitest';
import { removeUser } from '../../src/auth/people.ts';
import { addLinkedTasks, passLinkedTask } from '../../src/features/todos/index.ts';
import { DAY } from '../../src/platform/clock.ts';
import { useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { inboxOf, newTeam, teamCommand, teamUp } from './support.ts';

const app = useApp({ now: '2027-01-05T12:00:00Z' });
const titles = (tasks) => tasks.map((task) => task.title);
const listOf = async (user, args = {}) => (await user.call('list_tasks', args)).tasks;

async function assigned(fields = {}) {
  const { team, people } = await newTeam(app, 'Mina Park', 'Tom Lindqvist', 'Ana Ruiz');
  const [mina, tom, ana] = people;
  await tom.call('add_task', { title: 'His own' });
  await tom.call('delete_task', { task_id: 1 });
  await mina.call('add_task', { title: 'Order paper', assignee: 'tom lindqvist', ...fields });
  return { team, mina, tom, ana };
}

test("someone else's task is waited on, never overdue, and keeps its owner through an update", async () => {
  const user = await app.newUser();
  const add = [
    { title: 'Mine', due: 'yesterday', owner: 'me' },
    { title: 'Quote', due: 'yesterday', owner: 'Joanna Díaz' },
    { title: 'Undated', owner: 'Ann' },
  ];
  await user.call('batch_tasks', { add, update: [{ task_id: 2, notes: 'Chased' }] });
  const agenda = await user.call('get_agenda');
  expect([titles(agenda.overdue), titles(agenda.waiting_on)]).toEqual([['Mine'], ['Quote', 'Undated']]);
  for (const [owner, found] of Object.entries({ me: ['Mine'], diaz: ['Quote'], Ann: ['Undated'], Zed: [] }))
    expect(titles(await listOf(user, { owner }))).toEqual(found);
  await user.call('update_task', { task_id: 2, clear: ['owner'] });
  expect(titles((await user.call('get_agenda')).overdue)).toEqual(['Mine', 'Quote']);
});

test('only a teammate can be assigned, by address or whole name', async () => {
  const { mina, tom, ana } = await assigned();
  const stranger = await app.newUser();
  const refusal = async (assignee) =>
    (await mina.fail('add_task', { title: 'x', assignee })).text.replace(assignee, 'WHO');
  expect(await refusal(stranger.email)).toBe(await refusal('nobody@example.com'));
  expect(await refusal('Tom')).toContain(tom.email);
  await ana.call('update_settings', { name: 'Tom Lindqvist' });
  expect(await refusal('Tom Lindqvist')).toContain('More than one person');
  await mina.call('update_task', { task_id: 1, assignee: tom.email });
  expect(await listOf(tom)).toMatchObject([{ id: 2, title: 'Order paper', assigned_by: 'Mina Park' }]);
  expect(await listOf(mina)).toHaveLength(1);
});

test('the assigner sees a move, a completion and a hand-back, but no notes', async () => {
  const { mina, tom } = await assigned({ due: 'tomorrow' });
  await tom.call('update_task', { task_id: 2, due: '2027-01-20', notes: 'Private', title: 'Private' });
  const moved = { title: 'Order paper', due: '2027-01-20', update: { by: 'Tom Lindqvist', change: 'moved' } };
  expect((await mina.call('get_agenda')).waiting_on).toMatchObject([moved]);
  await tom.call('complete_task', { task_id: 2 });
  expect(await mina.call('get_agenda')).toMatchObject({ waiting_on: [], updates: [{ status: 'done' }] });
  await tom.call('update_task', { task_id: 2, status: 'pending' });
  expect((await tom.call('update_task', { task_id: 2, clear: ['assignee'] })).message).toContain('back to Mina');
  expect(await listOf(tom)).toEqual([]);
  expect(await listOf(mina, { owner: 'me' })).toMatchObject([{ status: 'pending', update: { change: 'handed_back' } }]);
  await tom.call('delete_task', { task_id: 2, undo: true });
  expect(await listOf(mina)).toMatchObject([{ assignee: 'Tom Lindqvist' }]);
  expect(JSON.stringify([await listOf(mina), await inboxOf(mina)])).not.toContain('Private');
});

test("the assigner's edits, deletion and change of mind reach the copy", async () => {
  const { mina, tom, ana } = await assigned();
  await mina.call('update_task', { task_id: 1, title: 'Order card', due: '2027-02-01 10:00' });
  await mina.call('update_settings', { name: 'Mina Kim' });
  expect(await listOf(tom)).toMatchObject([
    { title: 'Order card', due: '2027-02-01T10:00:00+00:00', assigned_by: 'Mina Kim' },
  ]);
  await mina.call('delete_task', { task_id: 1 });
  expect(await listOf(tom)).toEqual([]);
  await mina.call('delete_task', { task_id: 1, undo: true });
  expect(await listOf(tom)).toMatchObject([{ id: 2 }]);
  await mina.call('update_task', { task_id: 1, assignee: ana.email });
  expect([await listOf(tom), titles(await listOf(ana))]).toEqual([[], ['Order card']]);
  await tom.call('delete_task', { task_id: 2, undo: true });
  await tom.call('complete_task', { task_id: 2 });
  expect(await listOf(mina)).toMatchObject([{ status: 'pending', assignee: 'Ana Ruiz' }]);
});

test('a repeating task comes again to its assignee, once', async () => {
  const { mina, tom } = await assigned({ repeat: 'every week' });
  await tom.call('complete_task', { task_id: 2 });
  await tom.call('update_task', { task_id: 2, status: 'pending' });
  await tom.call('complete_task', { task_id: 2 });
  const [hers, his] = [await listOf(mina, { status: 'pending' }), await listOf(tom, { status: 'pending' })];
  expect([hers.length, his.length, his[0].due]).toEqual([1, 1, hers[0].due]);
});

test('two people can assign to each other at once', async () => {
  const { mina, tom } = await assigned();
  const send = (from, to) => from.call('add_task', { title: 'Crossed', assignee: to.email });
  await Promise.all(Array.from({ length: 5 }, () => [send(mina, tom), send(tom, mina)]).flat());
  expect(await listOf(mina, { query: 'crossed' })).toHaveLength(10);
});

test('leaving, or being removed, ends the link and keeps the tasks', async () => {
  const { team, mina, tom, ana } = await assigned();
  await mina.call('add_task', { title: 'Call venue', assignee: ana.email });
  await teamUp(app, `${team} too`, mina, ana);
  for (const { email } of [tom, ana]) await teamCommand(app, 'remove', team, email);
  await tom.call('complete_task', { task_id: 2 });
  await ana.call('update_task', { task_id: 1, due: '2027-03-01' });
  expect(await listOf(mina)).toMatchObject([{ status: 'pending', owner: 'Tom Lindqvist' }, { due: '2027-03-01' }]);
  await removeUser(app.services, (await mina.webContext()).user);
  expect((await ana.call('complete_task', { task_id: 1 })).task).toMatchObject({ assigned_by: 'Mina Park' });
});

test('the pages assign, hand back and show what is waited on', async () => {
  const { mina, tom } = await assigned({ due: 'yesterday' });
  const [hers, his] = [await signedInVisitor(app, mina), await signedInVisitor(app, tom)];
  const today = (await hers.get('/today')).html;
  expect([today.includes('<h2>Waiting on'), today.includes('<h2>Overdue')]).toEqual([true, false]);
  expect((await his.get('/tasks/2')).html).toContain('Hand back');
  await his.post('/tasks/2/delete');
  expect((await hers.get('/today')).html).toContain('Handed back by Tom Lindqvist');
  await hers.get('/tasks/1');
  await hers.post('/tasks/1', { assignee: tom.email });
  expect(titles(await listOf(tom))).toEqual(['Order paper']);
  await hers.post('/tasks/1/take-back');
  expect(await listOf(tom)).toEqual([]);
});

test('an overdue task nudges its owner once and the assigner a day later, or comes in a digest', async () => {
  const { mina, tom, ana } = await assigned({ due: 'today' });
  await ana.call('update_settings', { digest: true });
  const add = ['Late', 'Done in time'].map((title) => ({ title, due: 'today', assignee: ana.email }));
  await mina.call('batch_tasks', { add });
  await ana.call('complete_task', { task_id: 2 });
  const heard = async (user, pattern) => (await inboxOf(user)).filter((text) => pattern.test(text));
  await app.advance(DAY);
  await expect.poll(() => heard(tom, /^Overdue, from Mina Park: Order paper/)).toHaveLength(1);
  await expect.poll(() => inboxOf(ana)).toEqual([expect.stringMatching(/^Daily digest: 1 .*\n.*Late/)]);
  expect(await heard(mina, /Still waiting/)).toEqual([]);
  await app.advance(DAY);
  await expect.poll(() => heard(mina, /Still waiting/)).toHaveLength(2);
  await expect.poll(() => inboxOf(ana)).toHaveLength(2);
  expect(await heard(tom, /Overdue/)).toHaveLength(1);
});

test("undoing the tick of a repeating task leaves nothing in its assignee's Deleted, unless they wrote in it", async () => {
  const { tom } = await assigned({ repeat: 'every week' });
  const deletedAfterUndo = async (changes?) => {
    await tom.call('complete_task', { task_id: 2 });
    const [next] = await listOf(tom, { status: 'pending' });
    if (changes) await tom.call('update_task', { task_id: next.id, ...changes });
    await tom.call('update_task', { task_id: 2, status: 'pending' });
    return listOf(tom, { status: 'deleted', query: 'paper' });
  };
  expect(await deletedAfterUndo()).toEqual([]);
  expect((await inboxOf(tom)).join()).not.toContain('took back');
  expect(await deletedAfterUndo({ notes: 'Ask for A4' })).toMatchObject([{ notes: 'Ask for A4' }]);
});

test("an assignee who clears the date does not end the assigner's repeat", async () => {
  const { mina, tom } = await assigned({ repeat: 'every week' });
  await tom.call('update_task', { task_id: 2, clear: ['due'] });
  await tom.call('complete_task', { task_id: 2 });
  expect(await listOf(mina, { status: 'pending' })).toMatchObject([{ repeat: 'every week' }]);
});

test('a task that is assigned again after its assignee was out of the team is still one task', async () => {
  const { team, mina, tom } = await assigned();
  await teamCommand(app, 'remove', team, tom.email);
  await teamUp(app, team, tom);
  await mina.call('update_task', { task_id: 1, assignee: tom.email, due: '2027-02-01' });
  expect(await listOf(tom)).toMatchObject([{ id: 2, due: '2027-02-01' }]);
  await tom.call('complete_task', { task_id: 2 });
  expect(await listOf(mina)).toMatchObject([{ status: 'done' }]);
});

test('an assignee hears what the assigner did, at once or in the digest', async () => {
  const { mina, tom, ana } = await assigned();
  await ana.call('update_settings', { digest: true });
  await app.advance(60);
  await mina.call('batch_tasks', { add: ['A', 'B', 'C'].map((title) => ({ title, assignee: ana.email })) });
  await mina.call('complete_task', { task_id: 1 });
  expect(await inboxOf(tom)).toContain('Mina Park completed: Order paper');
  await app.advance(DAY);
  await expect.poll(() => inboxOf(ana)).toHaveLength(1);
  await app.advance(60);
  await mina.call('complete_task', { task_id: 2 });
  await mina.call('update_task', { task_id: 3, due: '2028-02-01' });
  await mina.call('update_task', { task_id: 4, clear: ['assignee'] });
  await app.advance(DAY);
  for (const line of ['completed: A', 'moved: B', 'took back: C'])
    await expect.poll(async () => (await inboxOf(ana)).join()).toContain(`Mina Park ${line}`);
  expect((await ana.call('get_agenda')).updates ?? []).toEqual([]);
});

test('a linked task does not reach someone who left the team after they were chosen', async () => {
  const { team, mina, tom } = await assigned();
  const holder = { owner: 'Tom Lindqvist', waiting: true, assigneeId: tom.id };
  await teamCommand(app, 'remove', team, tom.email);
  const ctx = await mina.webContext();
  const source = { label: 'Sync', path: '/meetings' };
  const [{ task }] = await addLinkedTasks(ctx, [{ key: 'a', title: 'Secret', source, holder }]);
  await passLinkedTask(ctx, task.id, holder, holder);
  expect([task.owner, titles(await listOf(tom))]).toEqual(['Tom Lindqvist', ['Order paper']]);
});
