import { auth, type OAuthClientProvider } from '@modelcontextprotocol/client';
import { AppError } from '../../core/errors.ts';
import type { OutsideServer } from '../../features/workflows/engine/index.ts';
import { type OAuthRecord, type OAuthStore, storedOAuthProvider } from '../../features/workflows/outside/index.ts';
import { randomToken } from '../../platform/secrets.ts';
import { signInStore } from './sign-in-store.ts';

export interface SignInOptions {
  storePath?: string;
  /** Disregard what is saved. It is replaced only once a new sign-in succeeds. */
  force?: boolean;
}

interface Attempt {
  provider: OAuthClientProvider;
  state: string;
  /** Set by the official client once a saved token and its refresh have both failed. */
  page?: URL;
}

const DEFAULT_REDIRECT = 'http://localhost:8001/';

export class SignIns {
  private readonly attempts = new Map<OutsideServer, Attempt>();
  private readonly stores = new Map<string, OAuthStore>();
  /** Sign-ins share one port, so they take turns. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: SignInOptions) {}

  providerFor(server: OutsideServer): OAuthClientProvider {
    const state = randomToken();
    const provider = storedOAuthProvider({
      store: this.storeFor(server.url),
      redirectUrl: redirectOf(server),
      clientInfo: server.clientInfo,
      state,
      onRedirect: (page) => {
        attempt.page = page;
      },
    });
    const attempt: Attempt = { provider, state };
    this.attempts.set(server, attempt);
    return provider;
  }

  signIn(server: OutsideServer): Promise<void> {
    const finished = this.turn.then(async () => {
      const { provider, state, page } = this.attempts.get(server) ?? {};
      if (!provider || !state || !page)
        throw new AppError('sign_in_failed', `The server "${server.id}" refused access, and offers no sign-in.`);
      const { signInThroughBrowser } = await import('./browser-sign-in.ts');
      const { code, iss } = await signInThroughBrowser(server.id, page, new URL(redirectOf(server)), state);
      await auth(provider, { serverUrl: server.url, authorizationCode: code, iss });
    });
    this.turn = finished.catch(() => {});
    return finished;
  }

  private storeFor(url: string): OAuthStore {
    const saved = signInStore(url, this.options.storePath);
    const store = this.stores.get(url) ?? (this.options.force ? startingAfresh(saved) : saved);
    this.stores.set(url, store);
    return store;
  }
}

function startingAfresh(saved: OAuthStore): OAuthStore {
  let current: OAuthRecord | undefined;
  return {
    load: async () => current,
    save: async (record) => {
      current = record;
      if (record.tokens) await saved.save(record);
    },
  };
}

/** A registered client's own loopback address, if it has one. */
function redirectOf({ clientInfo }: OutsideServer): string {
  const registered = (clientInfo?.redirect_uris ?? []) as string[];
  return registered.find((uri) => /^http:\/\/(localhost|127\.0\.0\.1):\d+(\/|$)/.test(uri)) ?? DEFAULT_REDIRECT;
}
