import { expect, it } from 'vitest';
import { listPersonalTokens, revokePersonalToken } from '../../src/auth/personal-tokens.ts';
import { useGoogle } from '../google/support.ts';
import { signedInVisitor } from '../support/visitor.ts';

const { app, linkedUser } = useGoogle();

async function askToDeleteAList(answer?: 'cancel' | 'decline') {
  const user = await linkedUser({ elicit: answer && (() => answer) });
  const list = user.account.addList('Trip');
  list.add({ title: 'Pack' });
  const refusal = await user.fail('google_tasklist_delete', { id: 'Trip', confirm: answer !== undefined });
  const path = /\/confirm\/[\w-]+/.exec(refusal.text)?.[0] as string;
  const visitor = await signedInVisitor(app, user);
  expect((await visitor.get(path)).html).toContain('Delete the Google list');
  return { user, list, refusal, path, visitor, isKept: () => user.account.lists.includes(list) };
}

it.each([
  ['cancel', 'confirmation_unanswered', 'has not refused'],
  ['decline', 'confirmation_declined', 'for the user or by itself'],
  [undefined, 'confirmation_required', 'confirm: true'],
] as const)('when the client answers %s, the person can answer on a page', async (answer, code, words) => {
  const { refusal, path, visitor, isKept } = await askToDeleteAList(answer);
  expect(refusal).toEqual({ code, text: expect.stringContaining(words) });
  expect(isKept()).toBe(true);
  expect((await visitor.post(path, { answer: 'yes' })).html).toContain('it is done');
  expect(isKept()).toBe(false);
});

it('the first answer holds', async () => {
  const { path, visitor, isKept } = await askToDeleteAList('cancel');
  expect((await visitor.post(path)).html).not.toContain('You said no');
  await visitor.post(path, { answer: 'no' });
  expect((await visitor.post(path, { answer: 'yes' })).html).toContain('You said no');
  expect(isKept()).toBe(true);
});

it('a yes counts only from that person, for the question shown, while the client has access', async () => {
  const { user, list, path, visitor, isKept } = await askToDeleteAList('cancel');
  const stranger = await signedInVisitor(app, await app.newUser());
  await stranger.get('/settings');
  expect((await stranger.post(path, { answer: 'yes' })).status).toBe(404);
  list.add({ title: 'Added since' });
  expect((await visitor.post(path, { answer: 'yes' })).html).toContain('Things have changed');
  for (const { id } of await listPersonalTokens(app.services, user.id)) await revokePersonalToken(app.services, id);
  expect((await visitor.get(path)).status).toBe(404);
  expect(isKept()).toBe(true);
});
