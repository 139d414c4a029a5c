import { expect, it } from 'vitest';
import { startBrowserSession } from '../../src/auth/browser-sessions.ts';
import { listConnectedClients } from '../../src/auth/oauth/grants.ts';
import { useApp } from '../support/app.ts';
import { createVisitor, signedInVisitor, type Visitor } from '../support/visitor.ts';
import { ALLOW, authorize, register } from './oauth-client.ts';

const app = useApp();

/** A browser that stops between the approval and its last step, as on the way through Google. */
const beforeFinish = (url: URL) => url.origin === app.url && !url.pathname.endsWith('/finish');

async function approve(visitor: Visitor, decision: string) {
  const { client_id } = await register(app.url);
  return (await authorize(visitor, { client_id }, { ...ALLOW, decision })).end.url;
}

const signInAs = async (visitor: Visitor, { id }: { id: string }) =>
  visitor.cookies.set('minutehand_session', await startBrowserSession(app.services, id));

it('counts only for the account that gave it', async () => {
  const [approver, other] = [await app.newUser(), await app.newUser()];
  const visitor = await signedInVisitor(app, approver, beforeFinish);
  const finish = await approve(visitor, 'allow');
  await signInAs(visitor, other);
  expect((await visitor.get(finish)).html).toContain(`Signed in as ${other.email}`);
  expect(await listConnectedClients(app.services, other.id)).toEqual([]);
  await signInAs(visitor, approver);
  expect((await visitor.get(finish)).url.searchParams.get('code')).toBeTruthy();
});

it('counts only in the browser that gave it, when it comes before the sign-in', async () => {
  const [approver, other] = [await app.newUser(), await app.newUser()];
  const visitor = createVisitor(app.url, beforeFinish);
  const finish = await approve(visitor, 'google');
  // A neighbouring subdomain can set the provider's cookies, though not ours.
  const otherBrowser = await signedInVisitor(app, other);
  for (const [name, value] of visitor.cookies) if (name.startsWith('_')) otherBrowser.cookies.set(name, value);
  await otherBrowser.get(finish);
  expect(await listConnectedClients(app.services, other.id)).toEqual([]);
  await signInAs(visitor, approver);
  expect((await visitor.get(finish)).url.searchParams.get('code')).toBeTruthy();
});
