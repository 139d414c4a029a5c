import type { ClientMetadata } from 'oidc-provider';

const GRANT_TYPES = ['authorization_code', 'refresh_token'];

/** Bends what real clients register, or publish in a metadata document, into what the provider accepts. */
export function adjustClientMetadata(metadata: ClientMetadata): void {
  const { redirect_uris: redirects, grant_types: grants } = metadata;
  // Only native clients may use any loopback port or a scheme of their own, and few say that they are native.
  if (Array.isArray(redirects) && redirects.some((uri) => !String(uri).startsWith('https://'))) {
    metadata.application_type = 'native';
  }
  if (Array.isArray(grants)) metadata.grant_types = grants.filter((grant) => GRANT_TYPES.includes(grant));
  // The person chooses the scopes, on the consent page.
  metadata.scope = undefined;
}
