import { type ClientMetadata, errors } from 'oidc-provider';
import type { Config } from '../../platform/config.ts';
import { LOOPBACK_HOSTS } from '../resource.ts';

export const GRANT_TYPES = ['authorization_code', 'refresh_token'];

/** Never shown or used here, so a blank or malformed one is no reason to refuse a client. The person chooses the scopes. */
const UNUSED = ['client_uri', 'logo_uri', 'policy_uri', 'tos_uri', 'contacts', 'scope'];

function isPlainHttp(uri: unknown): boolean {
  const url = URL.parse(String(uri));
  return url?.protocol === 'http:' && !LOOPBACK_HOSTS.includes(url.hostname);
}

/** Bends what real clients register, or publish in a metadata document, into what the provider accepts. */
export function adjustClientMetadata(config: Config, metadata: ClientMetadata): void {
  const { redirect_uris: redirects, grant_types: grants } = metadata;
  if (Array.isArray(redirects) && redirects.some(isPlainHttp)) {
    throw new errors.InvalidClientMetadata(
      `redirect_uris must use HTTPS, unless they lead to this computer. Serve the client over HTTPS, or give it a personal token from ${config.PUBLIC_URL}/settings/tokens`,
    );
  }
  // Only native clients may use any loopback port or a scheme of their own, and few say that they are native.
  if (Array.isArray(redirects) && redirects.some((uri) => !String(uri).startsWith('https://'))) {
    metadata.application_type = 'native';
  }
  metadata.grant_types = Array.isArray(grants)
    ? grants.filter((grant) => GRANT_TYPES.includes(grant))
    : [...GRANT_TYPES];
  metadata.response_types = ['code'];
  metadata.client_name ||= undefined;
  for (const name of UNUSED) metadata[name] = undefined;
}
