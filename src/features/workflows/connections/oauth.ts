import type { AuthProvider } from '@modelcontextprotocol/client';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { CONNECTIONS_PATH } from '../links.ts';
import { type OAuthStore, storedOAuthProvider } from '../outside/index.ts';
import { stayingFetch } from './fetch.ts';
import { renewInTurn } from './renewal.ts';
import { type Connection, changeDetails, findConnection } from './store.ts';

export const CALLBACK_PATH = `${CONNECTIONS_PATH}/callback`;
const TIMEOUT_MS = 20_000;

export function fetchForSignIn(ctx: Context): typeof fetch {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return (input, init) => stayingFetch(ctx)(input, { ...init, signal });
}

interface Flow {
  store: OAuthStore;
  clientInfo: Connection['clientInfo'];
  state?: string;
  resourceMetadataUrl?: URL;
  scope?: string;
  authorizationCode?: string;
  iss?: string;
}

/**
 * Runs the official client's flow, which discovers, registers, exchanges or refreshes as the stored record needs.
 * Gives the page where the person must sign in, if they must.
 */
export async function authorise(
  ctx: Context,
  serverUrl: string,
  { store, clientInfo, state, ...flow }: Flow,
): Promise<URL | undefined> {
  const { auth } = await import('@modelcontextprotocol/client');
  let page: URL | undefined;
  const onRedirect = (url: URL): void => {
    page = url;
  };
  const redirectUrl = ctx.config.PUBLIC_URL + CALLBACK_PATH;
  const provider = storedOAuthProvider({ store, redirectUrl, clientInfo, onRedirect, state });
  await auth(provider, { serverUrl, fetchFn: fetchForSignIn(ctx), ...flow });
  return page;
}

/** For runs, where nobody is there to sign in. */
export function tokenSource(ctx: Context, connection: Connection, onToken: (token: string) => void): AuthProvider {
  const { id, name, url, target, clientInfo } = connection;
  const store: OAuthStore = {
    load: async () => (await findConnection(ctx, target))?.oauth,
    save: (oauth) => changeDetails(ctx, id, ({ kind }) => (kind === 'oauth' ? { oauth } : {})),
  };
  const stored = async (): Promise<string | undefined> => (await store.load())?.tokens?.access_token;
  let sent: string | undefined;
  return {
    async token(): Promise<string | undefined> {
      sent = await stored();
      if (sent) onToken(sent);
      return sent;
    },
    onUnauthorized: () =>
      renewInTurn(ctx, id, async () => {
        const current = await stored();
        if (current && (current !== sent || !(await authorise(ctx, url as string, { store, clientInfo })))) return;
        const page = ctx.config.PUBLIC_URL + CONNECTIONS_PATH;
        throw new AppError('sign_in_needed', `${name} needs a new sign-in.`, {
          fix: { tool: `Retry the run once the person has signed in at ${page}`, page: `Sign in under ${page}` },
        });
      }),
  };
}
