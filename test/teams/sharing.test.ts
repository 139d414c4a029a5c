import { expect, test } from 'vitest';
import { removeUser } from '../../src/auth/people.ts';
import { announced, subscribe } from '../live/support.ts';
import { addSample, DRAFT, save } from '../minutes/support.ts';
import { useApp } from '../support/app.ts';
import { createVisitor, signedInVisitor } from '../support/visitor.ts';
import { inboxOf, newTeam, teamCommand, teamUp } from './support.ts';

const TASKS_URI = 'minutehand://tasks';
const app = useApp();

async function savedMeeting() {
  const { team, people } = await newTeam(app, 'Mina', 'Tom', 'Ana');
  const [mina, tom, ana] = people;
  const note_id = await addSample(mina);
  await save(mina, note_id);
  const canRead = async (user) => !(await user.attempt('read_minutes', { note_id })).isError;
  return { team, mina, tom, ana, note_id, canRead };
}

test('teammates are told once, and read, search and hear of revisions until it is unshared', async () => {
  const { team, mina, tom, ana, note_id, canRead } = await savedMeeting();
  expect(await canRead(tom)).toBe(false);
  for (const _ of [1, 2]) await mina.call('share_minutes', { note_id, people: ['Tom', ana.email, tom.email] });
  expect(await inboxOf(tom)).toEqual([expect.stringMatching(/^Mina shared minutes: .*Spring catalogue/)]);
  expect((await tom.call('list_notes')).notes).toMatchObject([{ note_id, shared_by: 'Mina' }]);
  expect((await tom.call('search', { query: 'foreword' })).results).toMatchObject([{ id: `minutes:${note_id}` }]);
  expect((await tom.fail('read_note', { note_id })).text).toContain('without their transcript');
  expect((await tom.fail('share_minutes', { note_id, team })).code).toBe('forbidden');

  const uri = `minutehand://minutes/${note_id}`;
  await mina.call('share_minutes', { note_id, people: [tom.email], unshare: true });
  await announced(app);
  const [his, hers] = [await subscribe(tom, 'modern', [uri, TASKS_URI]), await subscribe(ana, 'modern', [uri])];
  await save(mina, note_id, DRAFT.replace('April 14', 'April 21'));
  await hers.hears(uri);
  // Announcements keep their order, so once he hears of his task, he would have heard of the revision.
  await tom.call('add_task', { title: 'Mine' });
  await his.hears(TASKS_URI);
  expect([his.heard, await canRead(tom), (await inboxOf(tom)).length]).toEqual([[TASKS_URI], false, 1]);
  expect((await inboxOf(ana)).at(-1)).toMatch(/^Mina revised/);
});

test('only saved minutes are shared, and only with teammates', async () => {
  const { mina, tom, note_id, canRead } = await savedMeeting();
  const { team: foreign, people } = await newTeam(app, 'Zed');
  const refusal = async (args) => (await mina.fail('share_minutes', { note_id, ...args })).code;
  expect(await refusal({ people: [tom.email, people[0].email] })).toBe('teammate_not_found');
  expect(await refusal({ team: foreign })).toBe('team_not_found');
  const unsaved = await mina.call('add_note', { text: 'Mina: Nothing is settled.' });
  expect(await refusal({ people: [tom.email], note_id: unsaved.note_id })).toBe('minutes_not_found');
  expect(await canRead(tom)).toBe(false);
});

test('leaving ends access both ways, and coming back does not restore what was shared by name', async () => {
  const { team, mina, tom, ana, note_id, canRead } = await savedMeeting();
  await mina.call('share_minutes', { note_id, people: [tom.email] });
  await teamCommand(app, 'remove', team, tom.email);
  await teamUp(app, team, tom);
  expect(await canRead(tom)).toBe(false);
  await mina.call('share_minutes', { note_id, team });
  const { message } = await mina.call('share_minutes', { note_id, people: [ana.email], unshare: true });
  expect(message).toContain('Ana can still read the minutes through a team');
  await teamCommand(app, 'remove', team, mina.email);
  await teamUp(app, team, mina);
  expect(await canRead(ana)).toBe(false);
});

test('the page shares, makes one link, revokes it, and gives copies without line marks', async () => {
  const { mina, tom, note_id } = await savedMeeting();
  const [path, hers, guest] = [`/meetings/${note_id}`, await signedInVisitor(app, mina), createVisitor(app.url)];
  await hers.get(`${path}/share`);
  await hers.post(`${path}/share`, { with: tom.email });
  const his = await signedInVisitor(app, tom);
  expect((await his.get(path)).html).toContain('Shared by Mina, without the transcript');
  for (const end of ['', '/copy', '/print']) {
    const { html } = await his.get(`${path}${end}`);
    expect([html.includes('Launch on April 14.'), /\[L\d/.test(html)], end).toEqual([true, false]);
  }
  const makeLink = async () =>
    /http[^<"]*\/shared\/[\w-]+/.exec((await hers.post(`${path}/link`, { on: 'true' })).html)?.[0] ?? '';
  const link = await makeLink();
  expect(await makeLink()).toBe(link);
  expect((await guest.get(link)).html).toContain('Launch on April 14.');
  await hers.post(`${path}/link`, { on: 'false' });
  const second = await makeLink();
  expect([(await guest.get(link)).status, (await guest.get(second)).status]).toEqual([404, 200]);
  await removeUser(app.services, (await mina.webContext()).user);
  expect([(await guest.get(second)).status, (await his.get(path)).status]).toEqual([404, 404]);
});

test('erasing a meeting erases its link, which is named after it', async () => {
  const { mina, note_id } = await savedMeeting();
  const [path, hers] = [`/meetings/${note_id}`, await signedInVisitor(app, mina)];
  await hers.get(`${path}/share`);
  await hers.post(`${path}/link`, { on: 'true' });
  await mina.call('delete_note', { note_id, confirm: true });
  await hers.post(`${path}/purge`);
  expect((await hers.post('/settings/data/download')).html).not.toContain('Spring catalogue');
});
