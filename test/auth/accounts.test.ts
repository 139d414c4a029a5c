import { describe, expect, it } from 'vitest';
import { createInvitation } from '../../src/auth/invitations.ts';
import { ensureOwner } from '../../src/auth/owner.ts';
import { hashPassword, storePassword } from '../../src/auth/passwords.ts';
import { findUser, findUserByEmail } from '../../src/core/users.ts';
import { useApp } from '../support/app.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { createVisitor } from '../support/visitor.ts';
import { PASSWORD, userWithPassword } from './oauth-client.ts';

const app = useApp();
const browser = useBrowser();

async function signIn(email: string, password: string, next = '/') {
  const visitor = createVisitor(app.url);
  await visitor.get('/sign-in');
  const page = await visitor.post('/sign-in', { email, password, next });
  return { page, signedIn: visitor.cookies.has('minutehand_session') };
}

async function follow(link: string, fields: Record<string, string>) {
  const visitor = createVisitor(app.url);
  // Any form gives the token, and a spent link shows none.
  await visitor.get('/sign-in');
  return visitor.post(link, { ...fields, _back: new URL(link).pathname });
}

describe('invitations', () => {
  it('work once, and not after a week', async () => {
    const { id, email } = await app.newUser();
    const link = await createInvitation(app.services, id);
    expect((await follow(link, { password: 'short' })).html).toContain('A password has 10 to');
    await follow(link, { password: PASSWORD });
    expect((await follow(link, { password: 'another long password' })).status).toBe(404);
    const late = await createInvitation(app.services, id);
    await app.advance(7 * 86_400 + 1);
    expect((await follow(late, { password: 'another long password' })).status).toBe(404);
    expect((await signIn(email, PASSWORD)).signedIn).toBe(true);
  });

  it('reset a password and sign other browsers out', async () => {
    const user = await userWithPassword(app);
    await follow(await createInvitation(app.services, user.id), { password: 'another long password' });
    expect((await user.visitor.get('/')).url.pathname).toBe('/sign-in');
    expect((await signIn(user.email, PASSWORD)).signedIn).toBe(false);
    expect((await signIn(user.email, 'another long password')).signedIn).toBe(true);
  });

  it("make a user from the command line the owner, when the owner's link is given their address", async () => {
    const user = await app.newUser();
    const { owner } = await ensureOwner(app.services);
    await follow(await createInvitation(app.services, owner.id), { email: user.email, password: PASSWORD });
    expect((await ensureOwner(app.services)).owner.id).toBe(user.id);
  });

  it('stop working once a newer one is made', async () => {
    const { id } = await app.newUser();
    const links = [await createInvitation(app.services, id), await createInvitation(app.services, id)];
    expect(await Promise.all(links.map(async (link) => (await fetch(link)).status))).toEqual([404, 200]);
  });

  it("end with a first sign-in of another kind, which takes the browser's time zone", async () => {
    const { id, email } = await app.newUser();
    await storePassword(app.services, id, await hashPassword(PASSWORD));
    const link = await createInvitation(app.services, id);
    const visitor = createVisitor(app.url);
    visitor.cookies.set('minutehand_zone', 'Asia%2FSeoul');
    await visitor.get('/sign-in');
    await visitor.post('/sign-in', { email, password: PASSWORD });
    expect((await fetch(link)).status).toBe(404);
    expect((await findUser(app.services, id))?.timeZone).toBe('Asia/Seoul');
  });

  it.skipIf(!chromiumPath)("offer the browser's time zone and language", async () => {
    const { id } = await app.newUser();
    const page = await browser.newPage({ timezoneId: 'Asia/Tokyo', locale: 'ja-JP' });
    await page.goto(await createInvitation(app.services, id));
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Create account' }).click();
    await page.waitForURL('**/start');
    expect(await findUser(app.services, id)).toMatchObject({ timeZone: 'Asia/Tokyo', language: 'ja' });
  });
});

describe('signing in', () => {
  it('answers alike for a wrong password and a stranger, and creates nobody', async () => {
    const { email } = await userWithPassword(app);
    for (const address of [email, 'stranger@example.com']) {
      const { page, signedIn } = await signIn(address, 'not the password');
      expect([page.status, signedIn]).toEqual([401, false]);
      expect(page.html).toContain('The email address or the password is wrong.');
      expect(page.html).toContain(`value="${address}"`);
      expect(page.html).not.toContain('not the password');
    }
    expect(await findUserByEmail(app.services, 'stranger@example.com')).toBeUndefined();
  });

  it('throttles guesses, even a right one, for a quarter of an hour', async () => {
    const { email } = await userWithPassword(app);
    const guesses = await Promise.all(Array.from({ length: 10 }, () => signIn(email, 'not the password')));
    expect(guesses.filter(({ page }) => page.status === 429)).toHaveLength(2);
    expect((await signIn(email, PASSWORD)).page.status).toBe(429);
    await app.advance(15 * 60 + 1);
    expect((await signIn(email, PASSWORD)).signedIn).toBe(true);
  });

  it.each(['//example.com', '/\\example.com', 'https://example.com', '/\t/example.com'])(
    'does not go on to %j',
    async (next) => {
      const { email } = await userWithPassword(app);
      expect((await signIn(email, PASSWORD, next)).page.url.origin).toBe(app.url);
    },
  );

  it('refuses a form sent from another site', async () => {
    const { visitor } = await userWithPassword(app);
    expect((await visitor.post('/sign-out', {}, { 'sec-fetch-site': 'same-site' })).status).toBe(403);
    expect((await visitor.post('/sign-out', { _csrf: '' })).status).toBe(403);
    await visitor.get('/');
    expect((await visitor.post('/sign-out')).url.pathname).toBe('/sign-in');
  });
});

it('refuses a form of too many fields, however it is encoded', async () => {
  const { visitor } = await userWithPassword(app);
  const many = Array(10_001).fill('');
  expect((await visitor.post('/settings', { many })).status).toBe(413);
  expect((await visitor.post('/settings', { many, file: new File(['&'], 'a') })).status).toBe(413);
});
