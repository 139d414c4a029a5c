import type { AuthProvider, OAuthClientProvider } from '@modelcontextprotocol/client';
import type { OutsideServer, Provider } from '../engine/index.ts';

type Awaitable<T> = T | Promise<T>;

export interface ModelAccess {
  /** Empty for a server that needs none. */
  apiKey: string;
  /** Replaces the provider's own, with the same path prefix as its official client library expects. */
  baseUrl?: string;
  /** Cloudflare only. */
  accountId?: string;
}

export interface OutsideOptions {
  /** Carries every request, those of OAuth included. */
  fetch: typeof fetch;
  /** May add headers, or refuse with an AppError. `handedTo` is the provider that will connect instead of us. */
  resolveServer?(server: OutsideServer, handedTo?: string): Awaitable<OutsideServer>;
  /** Not asked when the server has an `authorization` header. */
  authFor?(server: OutsideServer): Awaitable<OAuthClientProvider | AuthProvider | undefined>;
  /** Signs the person in after a refusal, for one more attempt to connect. Without it the effect fails. */
  signIn?(server: OutsideServer): Promise<void>;
  /** May throw an AppError that says how to add a key. */
  modelAccess(provider: Provider): Awaitable<ModelAccess | undefined>;
}
