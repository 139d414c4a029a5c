import { expect, it } from 'vitest';
import { minutesFeature } from '../../src/features/minutes/index.ts';
import { useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addSample, DRAFT, save } from './support.ts';

const app = useApp({ now: '2026-10-01T09:00:00Z' });
const TEXT = "Speaker 1: Who pays?\nSpeaker 2: I'll send the quote by tomorrow.\nSpeaker 3: Good.\n";

it('corrects the title, day, series and speakers, and leaves the original alone', async () => {
  const user = await app.newUser();
  await user.call('update_settings', { name: 'Tom Berg' });
  const { note_id } = await user.call('add_note', { title: 'Ünknown 📖', text: TEXT });
  const update = (changes) => user.call('update_note', { note_id, ...changes });
  const speakers = { 'Speaker 2': user.email, 'speaker 3': 'Tom Berg' };
  expect(await update({ title: 'Quote', date: '2026-06-15', series: 'Sales', speakers })).toMatchObject({
    series: 'Sales',
    speakers: ['Speaker 1', 'Tom Berg'],
  });
  expect((await user.call('extract_note_facts', { note_id })).actions).toMatchObject([
    { owner: 'Tom Berg', due: '2026-06-16' },
  ]);
  const found = async (query) => (await user.call('list_notes', { query })).notes.length;
  expect([await found('sales berg pays'), await found('unknown')]).toEqual([1, 0]);

  expect(await update({ series: 'none', speakers: { 'Tom Berg': 'Speaker 1', 'Speaker 1': 'Mina' } })).toMatchObject({
    title: 'Quote',
    series: null,
    speakers: ['Mina', 'Speaker 1'],
  });
  expect(await user.fail('update_note', { note_id, title: 'Lost', speakers: { Nobody: 'Tom' } })).toMatchObject({
    code: 'speaker_not_found',
    text: expect.stringContaining('Mina, Speaker 1'),
  });
  expect((await (await signedInVisitor(app, user)).get(`/meetings/${note_id}/original`)).html).toBe(TEXT);
});

it('counts the deadlines of saved minutes from the corrected day', async () => {
  const user = await app.newUser();
  const note_id = await addSample(user);
  await save(user, note_id, DRAFT.replace(/(\| Tom Lindqvist \|)[^|]+/, '$1 tomorrow '));
  await user.call('update_note', { note_id, date: '2026-03-10' });
  expect((await user.call('read_minutes', { note_id })).action_items).toContainEqual(
    expect.objectContaining({ due_text: 'tomorrow', due: '2026-03-11' }),
  );
});

it('parts merged speakers on the page, without undoing what was changed meanwhile', async () => {
  const user = await app.newUser();
  const { note_id } = await user.call('add_note', { title: 'Old', text: TEXT });
  await user.call('update_note', { note_id, speakers: { 'Speaker 2': 'Speaker 1' } });
  const visitor = await signedInVisitor(app, user);
  const { html } = await visitor.get(`/meetings/${note_id}/details`);
  const form = Object.fromEntries(
    [...html.matchAll(/name="((?:_shown\.)?(?:title|speaker_\w+))" value="([^"]*)"/g)].map(([, name, value]) => [
      name,
      value,
    ]),
  );
  await user.call('update_note', { note_id, title: 'New' });
  await visitor.post(`/meetings/${note_id}/details`, {
    ...form,
    [Object.keys(form).filter((name) => name.startsWith('speaker'))[1]]: '',
  });
  expect(await user.call('update_note', { note_id })).toMatchObject({
    title: 'New',
    speakers: ['Speaker 1', 'Speaker 2', 'Speaker 3'],
  });
});

it('erases only a deleted meeting, and only on the page', async () => {
  const user = await app.newUser();
  const note_id = await addSample(user);
  const visitor = await signedInVisitor(app, user);
  const press = async (button) => {
    await visitor.get('/meetings/deleted');
    return (await visitor.post(`/meetings/${note_id}/${button}`)).status;
  };
  const statuses = [];
  for (const button of ['purge', 'delete', 'restore', 'delete', 'purge', 'restore']) statuses.push(await press(button));
  expect(statuses).toEqual([404, 200, 200, 200, 200, 404]);
});

it('keeps a deleted meeting and its minutes for 30 days', async () => {
  const user = await app.newUser();
  const note_id = await addSample(user);
  await save(user, note_id);
  await user.call('preview_save_minutes', { note_id, draft: `${DRAFT}\nMore.` });
  const afterDeleting = async (days) => {
    await user.call('delete_note', { note_id, confirm: true });
    await app.advance(days * 86_400);
    await minutesFeature.cleanUp(app.services);
  };
  await afterDeleting(29);
  expect((await user.call('search', { query: 'catalogue' })).results).toEqual([]);
  expect((await user.fail('send_action_items', { note_id })).code).toBe('note_not_found');
  expect((await user.call('delete_note', { note_id })).message).toContain('already deleted');
  await user.call('delete_note', { note_id, undo: true });
  expect((await user.call('read_minutes', { note_id })).markdown).toBe(DRAFT);
  await afterDeleting(31);
  expect((await user.fail('delete_note', { note_id, undo: true })).code).toBe('note_not_found');
});
