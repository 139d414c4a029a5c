import type { AuthProvider, OAuthClientProvider } from '@modelcontextprotocol/client';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { CONNECTIONS_PATH } from '../links.ts';
import { storedOAuthProvider } from '../outside/index.ts';
import { stayingFetch } from './fetch.ts';
import { renewInTurn } from './renewal.ts';
import { type Connection, findConnection, requireConnection, saveOAuth } from './store.ts';

export const CALLBACK_PATH = `${CONNECTIONS_PATH}/callback`;
const STATE = 'connection-sign-in';
const TIMEOUT_MS = 20_000;

function providerFor(
  ctx: Context,
  connection: Connection,
  onRedirect: (url: URL) => void,
  state?: string,
): OAuthClientProvider {
  return storedOAuthProvider({
    store: {
      load: async () => (await findConnection(ctx, connection.target))?.oauth,
      save: (record) => saveOAuth(ctx, connection, record),
    },
    redirectUrl: ctx.config.PUBLIC_URL + CALLBACK_PATH,
    clientInfo: connection.clientInfo,
    onRedirect,
    state,
  });
}

/** Runs the official client's flow, which discovers, registers, exchanges or refreshes as the stored record needs. */
async function authorise(
  ctx: Context,
  connection: Connection,
  options: { state?: string; authorizationCode?: string; iss?: string } = {},
): Promise<URL | undefined> {
  const { auth, extractWWWAuthenticateParams } = await import('@modelcontextprotocol/client');
  const { state, ...callback } = options;
  const serverUrl = connection.url as string;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const fetchFn: typeof fetch = (input, init) => stayingFetch(ctx)(input, { ...init, signal });
  let page: URL | undefined;
  try {
    let challenge = {};
    if (state) {
      // The refusal of a request without a token says where the server's metadata is, and which scope it wants.
      const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
      const refusal = await fetchFn(serverUrl, {
        method: 'POST',
        headers,
        body: '{"jsonrpc":"2.0","id":0,"method":"ping"}',
      });
      await refusal.body?.cancel();
      const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refusal);
      challenge = { resourceMetadataUrl, scope };
    }
    const provider = providerFor(
      ctx,
      connection,
      (url) => {
        page = url;
      },
      state,
    );
    await auth(provider, { serverUrl, fetchFn, ...challenge, ...callback });
    return page;
  } catch (error) {
    throw new AppError(
      'sign_in_failed',
      `Signing in to ${connection.name} failed: ${(error as Error).message.slice(0, 300)}`,
    );
  }
}

/** For runs, where nobody is there to sign in. */
export function tokenSource(ctx: Context, connection: Connection, onToken: (token: string) => void): AuthProvider {
  const stored = async (): Promise<string | undefined> =>
    (await findConnection(ctx, connection.target))?.oauth?.tokens?.access_token;
  let sent: string | undefined;
  return {
    async token(): Promise<string | undefined> {
      sent = await stored();
      if (sent) onToken(sent);
      return sent;
    },
    onUnauthorized: () =>
      renewInTurn(ctx, connection.id, async () => {
        const current = await stored();
        if (current && (current !== sent || !(await authorise(ctx, connection)))) return;
        throw new AppError('sign_in_needed', `${connection.name} needs the person to sign in.`, {
          fix: `They can at ${ctx.config.PUBLIC_URL}${CONNECTIONS_PATH}, and then retry the run.`,
        });
      }),
  };
}

export const beginSignIn = defineOperation({
  name: 'begin_connection_sign_in',
  title: 'Sign in to a connection',
  description: "Gives the address of an outside server's sign-in page.",
  scope: 'workflows:write',
  effect: 'write',
  openWorld: true,
  surfaces: ['web'],
  input: z.object({ id: z.uuid() }),
  output: z.object({ url: z.string() }),
  async run({ id }, ctx) {
    const connection = await requireConnection(ctx, id);
    if (connection.kind !== 'oauth') throw new AppError('invalid_argument', `${connection.name} does not use OAuth.`);
    await saveOAuth(ctx, connection, { client: connection.oauth?.client });
    const page = await authorise(ctx, connection, { state: await ctx.secrets.sign(STATE, { id }, 15 * MINUTE) });
    if (!page || !/^https?:$/.test(page.protocol))
      throw new AppError('sign_in_failed', `${connection.name} named no sign-in page.`);
    return { url: page.href };
  },
});

export const finishSignIn = defineOperation({
  name: 'finish_connection_sign_in',
  title: 'Finish signing in to a connection',
  description: 'Exchanges the code with which an outside server sent the person back.',
  scope: 'workflows:write',
  effect: 'write',
  openWorld: true,
  surfaces: ['web'],
  input: z.object({ state: z.string().optional(), code: z.string().optional(), iss: z.string().optional() }),
  output: z.object({ name: z.string() }),
  async run({ state = '', code, iss }, ctx) {
    const claims = await ctx.secrets.verify<{ id: string }>(STATE, state);
    const connection = typeof claims === 'object' ? await requireConnection(ctx, claims.id) : undefined;
    if (!connection?.oauth?.verifier || !code) {
      throw new AppError('sign_in_failed', 'The sign-in was declined, or took too long.', {
        fix: 'Start it again under Settings, Connections.',
      });
    }
    await authorise(ctx, connection, { authorizationCode: code, iss });
    return { name: connection.name };
  },
});
