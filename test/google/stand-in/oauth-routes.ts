import { createHash } from 'node:crypto';
import express from 'express';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { type Grant, TASKS_SCOPE } from './grants.ts';
import type { GoogleStandIn } from './index.ts';
import { newId } from './list.ts';
import type { Query } from './wire.ts';

const consentPage = (asksForTasks: boolean) => `<!doctype html><html lang="en"><title>Google stand-in</title>
<form method="post"><label>Email <input name="email"></label>
${asksForTasks ? '<label><input type="checkbox" name="tasks" checked> Tasks</label>' : ''}
<button name="answer" value="allow">Allow</button> <button name="answer" value="cancel">Cancel</button></form>`;

/** Google's consent page and its token, revoke and key endpoints. */
export function oauthRoutes(google: GoogleStandIn) {
  const router = express.Router();
  const codes = new Map<string, Grant & { request: Query }>();
  let keys: ReturnType<typeof generateKeyPair> | undefined;
  const keyPair = () => {
    keys ??= generateKeyPair('RS256');
    return keys;
  };

  const idToken = async ({ account, clientId }: Grant, nonce?: string) => {
    const iat = Math.floor(google.now() / 1000);
    const iss = `${google.quirks.issuerHasScheme ? 'https://' : ''}accounts.google.com`;
    const { privateKey } = await (google.signsWithUnknownKey ? generateKeyPair('RS256') : keyPair());
    return new SignJWT({ ...account.profile, iss, aud: clientId, iat, exp: iat + 3600, nonce, ...google.idTokenClaims })
      .setProtectedHeader({ alg: 'RS256', kid: 'one' })
      .sign(privateKey);
  };

  router
    .route('/o/oauth2/v2/auth')
    .get((req, res) => res.send(consentPage(String(req.query.scope).includes(TASKS_SCOPE))))
    .post((req, res) => {
      const request = req.query as Query;
      const back = new URL(request.redirect_uri ?? '');
      back.searchParams.set('state', request.state ?? '');
      const account = google.accounts.findLast(({ profile }) => profile.email === req.body.email);
      if (req.body.answer === 'allow' && account) {
        const scopes = (request.scope ?? '').split(' ').filter((scope) => scope !== TASKS_SCOPE || req.body.tasks);
        const code = `4/${newId()}`;
        codes.set(code, { account, scopes, clientId: request.client_id ?? '', request });
        back.searchParams.set('code', code);
      } else back.searchParams.set('error', 'access_denied');
      res.redirect(back.href);
    });

  router.post('/token', async (req, res) => {
    const form: Query = req.body;
    const refuse = (error: string, status = 400) => res.status(status).json({ error, error_description: 'Refused' });
    const secret = google.grants.clients.get(form.client_id ?? '');
    if (!secret || secret !== form.client_secret) return refuse('invalid_client', 401);

    if (form.grant_type === 'refresh_token') {
      const grant = google.grants.refreshTokens.get(form.refresh_token ?? '');
      if (!grant) return refuse('invalid_grant');
      if (grant.clientId !== form.client_id) return refuse('unauthorized_client', 401);
      return res.json(google.grants.accessToken(grant));
    }

    const grant = codes.get(form.code ?? '');
    codes.delete(form.code ?? '');
    if (!grant || grant.clientId !== form.client_id) return refuse('invalid_grant');
    const { request, account, scopes } = grant;
    if (request.redirect_uri !== form.redirect_uri) return refuse('redirect_uri_mismatch');
    const challenge = createHash('sha256')
      .update(form.code_verifier ?? '')
      .digest('base64url');
    if (request.code_challenge && request.code_challenge !== challenge) return refuse('invalid_grant');
    const offline = request.access_type === 'offline' && (!account.authorized || request.prompt?.includes('consent'));
    return res.json({
      ...google.grants.accessToken(grant),
      refresh_token: offline ? google.grants.refreshToken(account, scopes, grant.clientId) : undefined,
      id_token: scopes.includes('openid') ? await idToken(grant, request.nonce) : undefined,
    });
  });

  router.post('/revoke', (req, res) => {
    const token = req.body?.token;
    const grant = google.grants.refreshTokens.get(token) ?? google.grants.accessTokens.get(token);
    if (!grant) return res.status(400).json({ error: 'invalid_token' });
    google.grants.revoke(grant.account);
    return res.json({});
  });

  router.get('/oauth2/v3/certs', async (_req, res) => {
    res.json({ keys: [{ ...(await exportJWK((await keyPair()).publicKey)), kid: 'one', alg: 'RS256', use: 'sig' }] });
  });

  return router;
}
