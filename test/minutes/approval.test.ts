import { describe, expect, it } from 'vitest';
import { createContext } from '../../src/core/context.ts';
import { invoke } from '../../src/core/invoke.ts';
import { approveMinutes, updateMinutesPreferences } from '../../src/features/minutes/index.ts';
import { useApp } from '../support/app.ts';
import { ERAS } from '../support/client.ts';
import { chain, own, until } from '../workflows/support.ts';
import { addSample, DRAFT, FLAWED, previewed, save } from './support.ts';

const app = useApp();

async function start(options?) {
  const user = await app.newUser(options);
  const note_id = await addSample(user);
  const refusal = async (args) => (await user.fail('save_minutes', args)).code;
  const nothingSaved = async () =>
    expect((await user.fail('read_minutes', { note_id })).code).toBe('minutes_not_found');
  return { user, note_id, refusal, nothingSaved, args: await previewed(user, note_id) };
}

it('saves once, however often and however quickly it is retried', async () => {
  const { user, args } = await start();
  const answers = await Promise.all([1, 2, 3, 4].map(() => user.call('save_minutes', args)));
  expect(answers.map((answer) => answer.revision)).toEqual([1, 1, 1, 1]);
  expect(answers.filter((answer) => !answer.already_saved)).toHaveLength(1);
  await app.advance(3600);
  expect(await user.call('save_minutes', args)).toMatchObject({ revision: 1, already_saved: true });
  expect(await save(user, args.note_id)).toMatchObject({ revision: 1, already_saved: true });
});

it('refuses no approval, changed text, a foreign token and an old one', async () => {
  const { user, args, refusal, nothingSaved } = await start();
  expect(await refusal({ ...args, user_approved: false })).toBe('approval_required');
  expect(await refusal({ ...args, user_approved: undefined })).toBe('approval_required');
  expect(await refusal({ ...args, draft: `${DRAFT} ` })).toBe('draft_changed');
  const other = await user.call('add_note', { text: 'Tom: Another meeting.' });
  expect(await refusal({ ...args, note_id: other.note_id })).toBe('invalid_token');
  expect(await refusal({ ...args, approval_token: (await start()).args.approval_token })).toBe('invalid_token');
  await app.advance(31 * 60);
  expect(await refusal(args)).toBe('token_expired');
  await nothingSaved();
});

it('lets one of two rival drafts through, and keeps earlier revisions', async () => {
  const { user, note_id, args } = await start();
  const rivals = [args, await previewed(user, note_id, FLAWED)];
  const outcomes = await Promise.all(rivals.map((rival) => user.attempt('save_minutes', rival)));
  expect(outcomes.map((outcome) => outcome.code).sort()).toEqual(['revision_conflict', undefined]);
  const winner = rivals[outcomes[0].isError ? 1 : 0].draft;
  const revised = winner.replace('April 14', 'April 21');
  const preview = await user.call('preview_save_minutes', { note_id, draft: revised });
  expect(preview).toMatchObject({ draft: revised, replaces_revision: 1 });
  expect(preview.diff).toMatch(/^-- Launch on April 14[\s\S]*^\+- Launch on April 21/m);
  await save(user, note_id, revised);
  expect(await user.call('read_minutes', { note_id })).toMatchObject({ revision: 2, markdown: revised });
  expect((await user.call('read_minutes', { note_id, revision: 1 })).markdown).toBe(winner);
  expect((await user.fail('read_minutes', { note_id, revision: 3 })).text).toContain('Valid choices: 1, 2');
});

it('blocks on structure but not on warnings', async () => {
  const { user, note_id } = await start();
  const draft = DRAFT.replace('## Decisions', '');
  expect((await user.call('validate_minutes_draft', { note_id, draft })).errors).toMatchObject([
    { code: 'missing_section' },
  ]);
  expect(await user.fail('preview_save_minutes', { note_id, draft })).toMatchObject({
    code: 'invalid_draft',
    text: expect.stringContaining('## Decisions'),
  });
  expect((await save(user, note_id, FLAWED)).stage).toBe('SAVED');
});

describe.each(ERAS)('a %s client that can ask', (era) => {
  it("takes the person's answer over the model's", async () => {
    const asked: string[] = [];
    const answers = ['decline', 'cancel', 'accept'];
    const { user, args, refusal, nothingSaved } = await start({
      era,
      elicit: (message) => answers[asked.push(message) - 1],
    });
    expect([await refusal(args), await refusal(args)]).toEqual(['approval_declined', 'approval_unanswered']);
    await nothingSaved();
    expect((await user.call('save_minutes', { ...args, user_approved: undefined })).revision).toBe(1);
    await user.call('save_minutes', args);
    expect(asked).toHaveLength(3);
    expect(asked[0]).toContain(DRAFT);
  });
});

it('waits for the click when the user asks for that, and no tool can turn it off', async () => {
  const { user, args, nothingSaved } = await start({ elicit: () => 'accept' });
  await invoke(updateMinutesPreferences, { approve_on_page: true }, await user.webContext());
  const { code, text } = await user.fail('save_minutes', args);
  const preview_id = /previews\/(\w+)/.exec(text)[1];
  expect(code).toBe('page_approval_required');
  await expect(user.call('update_minutes_preferences', { approve_on_page: false })).rejects.toThrow(/no tool/);
  await expect(user.call('approve_minutes', { preview_id })).rejects.toThrow(/no tool/);
  await nothingSaved();
  await invoke(approveMinutes, { preview_id }, await user.webContext());
  expect(await user.call('save_minutes', args)).toMatchObject({ revision: 1, already_saved: true });
});

it('lets a workflow preview, but never approve', async () => {
  const { user, note_id, args, nothingSaved } = await start();
  const ctx = createContext(app.services, await user.webContext(), 'workflow');
  const step = (name, input) => invoke(app.services.catalog.findOperation(name), input, ctx);
  const { preview_url } = await step('preview_save_minutes', { note_id, draft: DRAFT });
  await expect(step('save_minutes', args)).rejects.toMatchObject({ code: 'not_allowed_here' });
  await expect(step('approve_minutes', { preview_id: preview_url.split('/').at(-1) })).rejects.toMatchObject({
    code: 'not_allowed_here',
  });
  await nothingSaved();
});

it('starts a workflow that sends the action items on', async () => {
  const { user, args } = await start();
  await user.call('save_workflow', {
    workflow: chain([own('send_action_items', { note_id: 'note_id' })]),
    events: ['minutes.saved'],
  });
  await user.call('save_minutes', args);
  const tasks = await until(async () => {
    const { tasks } = await user.call('list_tasks');
    return tasks.length > 0 && tasks;
  });
  expect(tasks.map((task) => task.due).sort()).toEqual(['2026-03-10', '2026-03-13', '2026-03-20']);
});
