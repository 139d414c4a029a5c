import { createHash, randomBytes } from 'node:crypto';
import { createInvitation } from '../../src/auth/invitations.ts';
import { AREAS } from '../../src/core/scopes.ts';
import type { TestApp } from '../support/app.ts';
import type { Data } from '../support/client.ts';
import { createVisitor, type Visitor } from '../support/visitor.ts';

export const PASSWORD = 'seven paper lanterns';
export const CALLBACK = 'http://127.0.0.1:1/callback';
export const ALLOW = { decision: 'allow', access: 'write', area: Object.keys(AREAS) };

/** A user who has followed an invitation, and the browser in which they did. */
export async function userWithPassword(app: TestApp) {
  const user = await app.newUser();
  const visitor = createVisitor(app.url);
  const link = await createInvitation(app.services, user.id);
  await visitor.get(link);
  await visitor.post(link, { password: PASSWORD });
  return { ...user, visitor };
}

export async function register(url: string, metadata: object = {}) {
  const response = await fetch(`${url}/register`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      client_name: 'Test client',
      redirect_uris: [CALLBACK],
      token_endpoint_auth_method: 'none',
      ...metadata,
    }),
  });
  return { status: response.status, ...((await response.json()) as Data) };
}

export async function postForm(url: string, fields: Record<string, string>) {
  const response = await fetch(url, { method: 'POST', body: new URLSearchParams(fields) });
  return { status: response.status, ...(JSON.parse((await response.text()) || '{}') as Data) };
}

/** Takes the browser as far as the client's callback, or to the page where it stopped. */
export async function authorize(
  visitor: Visitor,
  params: Record<string, string>,
  consent: Record<string, string | string[]> = ALLOW,
) {
  const verifier = randomBytes(32).toString('base64url');
  const challenge = createHash('sha256').update(verifier).digest('base64url');
  const all = {
    response_type: 'code',
    redirect_uri: CALLBACK,
    state: 'xyz',
    code_challenge: challenge,
    code_challenge_method: 'S256',
    ...params,
  };
  const shown = await visitor.get(
    `/authorize?${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`,
  );
  const end = shown.url.pathname.startsWith('/interaction/') ? await visitor.post(shown.url.pathname, consent) : shown;
  const exchange = {
    grant_type: 'authorization_code',
    code: end.url.searchParams.get('code') ?? '',
    code_verifier: verifier,
    redirect_uri: all.redirect_uri,
    client_id: params.client_id as string,
  };
  return { shown, end, answer: Object.fromEntries(end.url.searchParams), exchange };
}

/** Registration, consent and the code exchange. */
export async function obtainTokens(
  url: string,
  visitor: Visitor,
  params: Record<string, string> = {},
  consent?: Record<string, string | string[]>,
) {
  const { client_id } = await register(url);
  const { exchange } = await authorize(visitor, { client_id, ...params }, consent);
  const tokens = await postForm(`${url}/token`, { ...exchange, ...(params.resource && { resource: params.resource }) });
  const refresh = (refresh_token: string = tokens.refresh_token) =>
    postForm(`${url}/token`, { grant_type: 'refresh_token', refresh_token, client_id });
  return { ...tokens, client_id, refresh };
}
