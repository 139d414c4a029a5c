import { generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import type { Response } from 'express';
import Provider, { type Configuration, errors } from 'oidc-provider';
import { ALL_SCOPES } from '../../core/scopes.ts';
import type { Services } from '../../core/services.ts';
import { findUser } from '../../core/users.ts';
import { warnUser } from '../../features/notifications/index.ts';
import { DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { serviceKey } from '../../platform/keys.ts';
import { LOOPBACK_HOSTS, mcpUrl } from '../resource.ts';
import { createAdapter } from './adapter.ts';
import { adjustClientMetadata, GRANT_TYPES } from './client-metadata.ts';
import { isReplayedRefreshToken, isUnreadDocument, keepFromClient } from './provider-internals.ts';
import { fetchOrRecall } from './well-known-clients.ts';

const off = { enabled: false };

async function generateSigningKey(): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  return JSON.stringify(privateKey.export({ format: 'jwk' }));
}

function features({ config }: Services): Configuration['features'] {
  return {
    devInteractions: off,
    dPoP: off,
    pushedAuthorizationRequests: off,
    rpInitiatedLogout: off,
    userinfo: off,
    registration: { enabled: true, issueRegistrationAccessToken: false },
    clientIdMetadataDocument: { enabled: true, ack: 'draft-03' },
    revocation: { enabled: true, allowedPolicy: (_ctx, client, token) => token.clientId === client.clientId },
    resourceIndicators: {
      defaultResource: () => mcpUrl(config),
      useGrantedResource: () => true,
      getResourceServerInfo: (_ctx, resource) => {
        if (resource !== mcpUrl(config)) throw new errors.InvalidTarget(`the only resource here is ${mcpUrl(config)}`);
        return { scope: ALL_SCOPES.join(' '), audience: resource, accessTokenFormat: 'opaque' };
      },
    },
  };
}

export async function createProvider(services: Services): Promise<Provider> {
  const { config, db, secrets, log } = services;
  const provider = new Provider(config.PUBLIC_URL, {
    adapter: (kind: string) => createAdapter(services, kind),
    jwks: { keys: [JSON.parse(await serviceKey(db, secrets, 'oauth-signing', generateSigningKey))] },
    cookies: { keys: [secrets.digest('oauth', 'cookies')] },
    features: features(services),
    // Clients that fail to find the metadata guess these.
    routes: { authorization: '/authorize', registration: '/register', revocation: '/revoke' },
    scopes: ['openid', 'offline_access', ...ALL_SCOPES],
    responseTypes: ['code'],
    clientAuthMethods: ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'],
    clientDefaults: { grant_types: GRANT_TYPES },
    // The validator of an extra property is the only hook that may edit a client's metadata.
    extraClientMetadata: {
      properties: ['minutehand'],
      validator: (_ctx, _key, _value, metadata) => adjustClientMetadata(config, metadata),
    },
    // These endpoints take no cookies, so a script gains nothing that it could not get elsewhere.
    clientBasedCORS: () => true,
    pkce: { required: () => true },
    issueRefreshToken: (_ctx, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    // Else a client could give up its tokens, drop off the person's list, and leave its workflows going.
    revokeGrantPolicy: () => true,
    expiresWithSession: () => false,
    ttl: {
      AccessToken: HOUR,
      AuthorizationCode: 5 * MINUTE,
      IdToken: HOUR,
      Interaction: HOUR,
      Session: HOUR,
      RefreshToken: 90 * DAY,
      Grant: 3650 * DAY,
    },
    findAccount: async (_ctx, id) => (await findUser(services, id)) && { accountId: id, claims: () => ({ sub: id }) },
    fetch: (url, options) => fetchOrRecall(services, String(url), options),
    renderError: (ctx, { error, error_description: description }) => {
      ctx.type = 'html';
      ctx.status = Math.max(ctx.status, 400);
      const wayOut = isUnreadDocument(description)
        ? `This server could not read the client's description from its publisher. Give the client a personal token from ${config.PUBLIC_URL}/settings/tokens instead, or ask the operator to let the server reach that site.`
        : 'Start again from your client.';
      ctx.body = (ctx.res as Response).locals.renderProblem(
        ctx.status,
        `The sign-in request was refused: ${description ? `${description} (${error})` : error}. ${wayOut}`,
      );
    },
  });
  provider.proxy = true;
  // Anyone can register any site, so sending it a refusal that the person has not seen would be an open redirect.
  provider.on('authorization.error', ({ oidc, query }, error) => {
    const host = URL.parse(String(oidc.params?.redirect_uri ?? query.redirect_uri))?.hostname ?? '';
    if (oidc.route === 'authorization' && !LOOPBACK_HOSTS.includes(host)) keepFromClient(error);
  });
  // A client is told only "invalid_grant", and the operator needs the reason.
  provider.on('grant.error', ({ res }, { error, error_detail: reason }) =>
    log.info({ requestId: (res as Response).locals.requestId, error, reason }, 'token refused'),
  );
  provider.on('grant.error', ({ oidc: { client, entities } }, error) => {
    if (!isReplayedRefreshToken(error) || !entities.Account) return;
    warnUser(services, {
      userId: entities.Account.accountId,
      key: `replay:${entities.RefreshToken?.grantId}`,
      title: `${client?.clientName ?? 'A client'} was signed out`,
      body: 'An outdated copy of its sign-in was used: by a window that was left open, or by someone who copied it. Connect it again.',
      path: '/settings/activity',
    }).catch((err) => log.error({ err }, 'the warning of a replayed token was not stored'));
  });
  provider.on('server_error', (_ctx, err) => log.error({ err }, 'OAuth server error'));
  return provider;
}
