import { describe, expect, test } from 'vitest';
import { findUserByEmail } from '../../src/core/users.ts';
import { createVisitor, signedInVisitor, type Visitor } from '../support/visitor.ts';
import type { Profile } from './stand-in/account.ts';
import { useGoogle } from './support.ts';

function useSignIn(ALLOWED_USERS: string) {
  const { app, google } = useGoogle({ env: { ALLOWED_USERS } });
  const begin = async (visitor: Visitor, email: string, query = 'next=/settings/google') =>
    google.consent((await visitor.get(`/auth/google?${query}`)).url.href, email);

  /** The address of the user whom this Google account signs in as, or the status of the refusal. */
  async function signIn(profile: Profile) {
    google.addAccount(profile);
    const visitor = createVisitor(app.url);
    const { status, html } = await visitor.get(await begin(visitor, profile.email));
    expect(visitor.cookies.has('minutehand_session')).toBe(status === 200);
    return status === 200 ? /class="account"><span[^>]*>([^<]+)/.exec(html)?.[1] : status;
  }
  return { app, google, begin, signIn };
}

describe('signing in with Google', () => {
  const { app, google, begin, signIn } = useSignIn('ada@gmail.com, @corp.example, eve@elsewhere.example');

  test('ALLOWED_USERS admits a proven address, and a domain by its hd claim', async () => {
    expect(await signIn({ email: 'Ada@gmail.com' })).toBe('ada@gmail.com');
    google.quirks.issuerHasScheme = false;
    expect(await signIn({ email: 'bo@corp.example', hd: 'corp.example' })).toBe('bo@corp.example');
  });

  test.each([
    { email: 'stranger@gmail.com' },
    { email: 'eve@elsewhere.example' },
    { email: 'cy@corp.example' },
    { email: 'di@corp.example', hd: 'other.example' },
    { email: 'ed@corp.example', hd: 'corp.example', email_verified: false },
  ])('%j is refused, and no user is made', async (profile) => {
    expect(await signIn(profile)).toBe(403);
    expect(await findUserByEmail(app.services, profile.email)).toBeUndefined();
  });

  test('an invited person gets in on a proven address only', async () => {
    const { email } = await app.newUser({ email: 'flo@firm.example' });
    expect(await signIn({ email })).toBe(403);
    expect(await signIn({ email, hd: 'firm.example' })).toBe(email);
  });

  test('the account follows sub, and an address that passes to someone else does not open it', async () => {
    expect(await signIn({ email: 'gus@corp.example', hd: 'corp.example', sub: 'gus' })).toBe('gus@corp.example');
    expect(await signIn({ email: 'renamed@firm.example', sub: 'gus' })).toBe('gus@corp.example');
    expect(await signIn({ email: 'gus@corp.example', hd: 'corp.example', sub: 'successor' })).toBe(403);
  });

  test('a signed-in person adds and removes a Google account of another address', async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    const { profile } = google.addAccount({ email: 'private@home.example' });
    const attach = async (visitor: Visitor) => {
      await visitor.get('/settings/google');
      return visitor.get(await google.consent((await visitor.post('/settings/google/attach')).url.href, profile.email));
    };
    const visitor = await signedInVisitor(app, user);
    await attach(visitor);
    expect((await attach(await signedInVisitor(app, other))).html).toContain('already signs in to another account');
    expect(await signIn(profile)).toBe(user.email);
    await visitor.post('/settings/google/detach');
    expect(await signIn(profile)).toBe(403);
  });

  test.each([
    { aud: 'another-app' },
    { iss: 'https://issuer.example' },
    { exp: 1 },
    { nonce: 'old' },
    { sub: undefined },
  ])('an ID token with %j is refused', async (claims) => {
    google.idTokenClaims = claims;
    expect(await signIn({ email: 'hal@corp.example', hd: 'corp.example' })).toBe(400);
  });

  test('an ID token signed by another key is refused', async () => {
    google.signsWithUnknownKey = true;
    expect(await signIn({ email: 'hal@corp.example', hd: 'corp.example' })).toBe(400);
  });

  test('Google’s answer counts once, in the browser that asked, for fifteen minutes', async () => {
    const { email } = google.addAccount({ email: 'ivy@corp.example', hd: 'corp.example' }).profile;
    const [visitor, another] = [createVisitor(app.url), createVisitor(app.url)];
    const answer = await begin(visitor, email);
    const late = await begin(another, email);
    expect((await another.get(answer)).status).toBe(400);
    expect((await visitor.get(answer)).status).toBe(200);
    expect((await visitor.get(answer)).status).toBe(400);
    await app.advance(16 * 60);
    expect((await another.get(late)).status).toBe(400);
    expect(app.logs.join()).not.toContain(answer.searchParams.get('code')?.slice(2));
  });

  test('signing in asks for no access to tasks, and next stays on this site', async () => {
    const { email } = google.addAccount({ email: 'jo@corp.example', hd: 'corp.example' }).profile;
    const visitor = createVisitor(app.url);
    const { url } = await visitor.get(await begin(visitor, email, `next=${encodeURIComponent(google.url)}`));
    expect(url.origin).toBe(app.url);
    expect(google.seen(/auth$/)[0]?.query).toMatchObject({ scope: 'openid email', code_challenge_method: 'S256' });
  });
});

describe('with ALLOWED_USERS=*', () => {
  const { app, signIn } = useSignIn('*');

  test('any verified address signs up, but an unproven one never opens an existing account', async () => {
    expect(await signIn({ email: 'new@home.example' })).toBe('new@home.example');
    expect(await signIn({ email: 'typed@home.example', email_verified: false })).toBe(403);
    expect(await signIn({ email: (await app.newUser()).email })).toBe(403);
  });
});
