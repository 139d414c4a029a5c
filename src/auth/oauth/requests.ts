import { decodeJwt } from 'jose';
import { ALL_SCOPES, knownScopes } from '../../core/scopes.ts';
import type { Services } from '../../core/services.ts';
import type { Config } from '../../platform/config.ts';
import { mcpUrl, namesOurResource } from '../resource.ts';
import { scopesOfRefreshToken } from './grants.ts';
import { oauthProvider } from './lazy-provider.ts';
import { recalledDocument } from './well-known-clients.ts';

/** Some clients always send these, and the provider refuses them without the `openid` scope. */
const OPENID_ONLY = ['nonce', 'max_age', 'acr_values', 'claims'];

/** Another server's resource is left as it is, for the provider to refuse. */
function normaliseResource(config: Config, params: URLSearchParams): void {
  const resources = params.getAll('resource').filter(Boolean);
  if (resources.every((resource) => namesOurResource(config, resource))) params.set('resource', mcpUrl(config));
}

const scopesIn = (params: URLSearchParams): string[] => params.get('scope')?.split(/[ ,]+/) ?? [];

export function normaliseAuthorization(config: Config, params: URLSearchParams): void {
  normaliseResource(config, params);
  const asked = scopesIn(params);
  const ours = knownScopes(asked);
  // A request that names none of our scopes asks for all of them, and the person narrows it.
  const scopes = ours.length > 0 ? ours : ALL_SCOPES;
  params.set('scope', (asked.includes('openid') ? ['openid', ...scopes] : scopes).join(' '));
  if (!asked.includes('openid')) for (const name of OPENID_ONLY) params.delete(name);
  // It names an earlier sign-in, and here the browser's session decides who is asked.
  params.delete('id_token_hint');
  // The person is asked every time, whatever the prompt, and the provider refuses those that it does not know.
  if (params.get('prompt') !== 'none') params.delete('prompt');
}

function subjectOf(assertion: string): string | undefined {
  try {
    return decodeJwt(assertion).sub;
  } catch {
    return undefined;
  }
}

/** ChatGPT signs its requests. While its site is out of reach, so are its keys, and it counts as a public client. */
async function dropUncheckableAssertion(services: Services, params: URLSearchParams): Promise<void> {
  const clientId = subjectOf(params.get('client_assertion') ?? '');
  if (!clientId || !recalledDocument(clientId)) return;
  const client = await (await oauthProvider(services)).Client.find(clientId).catch(() => undefined);
  if (client?.clientAuthMethod !== 'none') return;
  for (const name of ['client_assertion', 'client_assertion_type']) params.delete(name);
  if (!params.has('client_id')) params.set('client_id', clientId);
}

export async function normaliseTokenRequest(services: Services, params: URLSearchParams): Promise<void> {
  if (params.has('client_assertion')) await dropUncheckableAssertion(services, params);
  normaliseResource(services.config, params);
  const refreshToken = params.get('refresh_token');
  if (!refreshToken || !params.has('scope')) return;
  // Clients repeat the scopes that they first asked for, though the person may have allowed fewer.
  const ours = knownScopes(scopesIn(params));
  if (ours.length === 0) return params.delete('scope');
  const allowed = await scopesOfRefreshToken(services, refreshToken);
  const kept = ours.filter((scope) => allowed.includes(scope));
  if (kept.length > 0) params.set('scope', kept.join(' '));
}
