import { expect, it } from 'vitest';
import { inTurn, MAX_WAITING } from '../../src/auth/hashing-turns.ts';
import { createInvitation } from '../../src/auth/invitations.ts';
import { updateUser } from '../../src/core/users.ts';
import { countHits, forgetHits } from '../../src/platform/rate-limit.ts';
import { inboxOf } from '../notifications/support.ts';
import { useApp } from '../support/app.ts';
import { createVisitor, type Visitor } from '../support/visitor.ts';
import { gate } from '../workflows/support.ts';
import { PASSWORD, userWithPassword } from './oauth-client.ts';

const app = useApp();

async function signIn(visitor: Visitor, email: string, password = PASSWORD, headers = {}) {
  await visitor.get('/sign-in');
  return (await visitor.post('/sign-in', { email, password }, headers)).status;
}

it("others' wrong guesses lock out new browsers only, and a reset lifts that", async () => {
  const { id, email, visitor } = await userWithPassword(app);
  const stranger = await userWithPassword(app);
  for (const each of [visitor, stranger.visitor]) await each.post('/sign-out');
  for (let guess = 0; guess < 8; guess++) expect(await signIn(stranger.visitor, email, 'wrong')).toBe(401);
  expect(await signIn(stranger.visitor, email)).toBe(429);
  await countHits(app.services, 'sign-in-from:127.0.0.1', 900, 300);
  expect(await signIn(createVisitor(app.url), stranger.email)).toBe(429);
  expect(await signIn(visitor, email)).toBe(200);

  const link = await createInvitation(app.services, id);
  await visitor.get(link);
  await visitor.post(link, { password: 'nine brass weathercocks' });
  expect(await signIn(createVisitor(app.url), email, 'nine brass weathercocks')).toBe(200);
  await forgetHits(app.services, 'sign-in-from:127.0.0.1');
});

it('a known browser has a limit of its own', async () => {
  const { email, visitor } = await userWithPassword(app);
  await visitor.post('/sign-out');
  for (let guess = 0; guess < 8; guess++) await signIn(visitor, email, 'wrong');
  expect(await signIn(visitor, email)).toBe(429);
});

it('addresses take turns at hashing, as do the browsers at one, and known browsers wait for none of them', async () => {
  const { open, opened } = gate();
  const order: string[] = [];
  const attempt = (...keys: string[]) =>
    inTurn(app.services, 'strangers', keys, () => opened.then(() => order.push(keys.join())));
  const flood = Promise.allSettled(Array.from({ length: 250 }, () => attempt('flood', 'office')));
  const others = Promise.all([attempt('newcomer', 'home'), attempt('colleague', 'office')]);
  expect(await inTurn(app.services, 'known', ['browser'], async () => order.length)).toBe(0);
  open();
  expect(await others).toEqual([2, 3]);
  expect((await flood).filter(({ status }) => status === 'fulfilled').length).toBeLessThanOrEqual(MAX_WAITING + 1);
});

it('a proxy that is not trusted is named in the log, and to the owner alone', async () => {
  const [owner, member] = [await userWithPassword(app), await userWithPassword(app)];
  await updateUser(app.services, owner.id, { isOwner: true });
  for (const _twice of [1, 2])
    await signIn(createVisitor(app.url), member.email, PASSWORD, { 'x-forwarded-for': '192.0.2.7' });
  expect(app.logs.filter((line) => line.includes('TRUST_PROXY'))).toHaveLength(1);
  expect(JSON.stringify(await inboxOf(owner))).toContain('TRUST_PROXY');
  expect(JSON.stringify(await inboxOf(member))).not.toContain('TRUST_PROXY');
});
