import type { OAuthClientProvider, OAuthDiscoveryState } from '@modelcontextprotocol/client';
import type { JsonObject } from '../engine/index.ts';

type Client = NonNullable<Awaited<ReturnType<OAuthClientProvider['clientInformation']>>>;

/** All that is kept about one person's sign-in to one server. Plain JSON, and secret. */
export interface OAuthRecord {
  client?: Client;
  tokens?: Awaited<ReturnType<OAuthClientProvider['tokens']>>;
  verifier?: string;
  discovery?: OAuthDiscoveryState;
}

/** Bound to one person and one server URL. */
export interface OAuthStore {
  load(): Promise<OAuthRecord | undefined>;
  save(record: OAuthRecord): Promise<void>;
}

interface Options {
  store: OAuthStore;
  redirectUrl: string;
  /** Gets the page where the person must sign in. */
  onRedirect(url: URL): void | Promise<void>;
  /** The workflow's `client_info`. Used instead of dynamic registration when it has both an id and a secret. */
  clientInfo?: JsonObject;
  state?: string;
}

/** Gives the official client's OAuth flow a place to keep its state. */
export function storedOAuthProvider({
  store,
  redirectUrl,
  onRedirect,
  clientInfo,
  state,
}: Options): OAuthClientProvider {
  const update = async (changes: OAuthRecord): Promise<void> => store.save({ ...(await store.load()), ...changes });
  const configured = clientInfo?.client_id && clientInfo.client_secret ? (clientInfo as unknown as Client) : undefined;
  return {
    redirectUrl,
    clientMetadata: {
      client_name: 'Minutehand',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    ...(state && { state: () => state }),
    async clientInformation(): Promise<Client | undefined> {
      const saved = (await store.load())?.client;
      if (!configured) return saved;
      // The saved issuer stays, so that the secret goes only to the server that it was first used with.
      return saved?.client_id === configured.client_id ? { ...configured, issuer: saved.issuer } : configured;
    },
    saveClientInformation: (client) => update({ client }),
    tokens: async () => (await store.load())?.tokens,
    saveTokens: (tokens) => update({ tokens, verifier: undefined }),
    codeVerifier: async () => (await store.load())?.verifier ?? '',
    saveCodeVerifier: (verifier) => update({ verifier }),
    discoveryState: async () => (await store.load())?.discovery,
    saveDiscoveryState: (discovery) => update({ discovery }),
    invalidateCredentials: (scope) => (scope === 'all' ? store.save({}) : update({ [scope]: undefined })),
    redirectToAuthorization: onRedirect,
  };
}
