import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { CONNECTIONS_PATH } from '../links.ts';
import type { OAuthRecord, OAuthStore } from '../outside/index.ts';
import { authorise } from './oauth.ts';
import { askWhatItNeeds } from './probe.ts';
import { type Connection, changeDetails, findConnection, putConnection, requireConnection, targetOf } from './store.ts';

const STATE = 'connection-sign-in';

/** Nothing is stored until a step has worked, and then only beside the credential in use. */
function inMemory(record: OAuthRecord): OAuthStore & { record: OAuthRecord } {
  const store = {
    record,
    load: async (): Promise<OAuthRecord> => store.record,
    async save(changed: OAuthRecord): Promise<void> {
      store.record = changed;
    },
  };
  return store;
}

type Server = Pick<Connection, 'name' | 'clientInfo'> & { url: string };

/** Gives the server's sign-in page. One that needs no sign-in is simply added. */
export async function startSignIn(
  ctx: Context,
  { url, name, clientInfo }: Server,
): Promise<{ id: string; url?: string }> {
  const target = targetOf(url);
  const existing = await findConnection(ctx, target);
  const challenge = (await askWhatItNeeds(ctx, url)) ?? (clientInfo && {});
  if (!challenge) {
    // A server that lets strangers in may still do more for the credential that it has.
    const hasCredential = existing?.headers || existing?.oauth?.tokens;
    return { id: hasCredential ? existing.id : await putConnection(ctx, { kind: 'open', target, name }, { url }) };
  }
  const store = inMemory({ client: existing?.oauth?.client });
  const state = await ctx.secrets.sign(STATE, { userId: ctx.user.id, target }, 15 * MINUTE);
  const page = await authorise(ctx, url, { store, clientInfo, state, ...challenge }).catch(() => undefined);
  if (!page || !/^https?:$/.test(page.protocol)) {
    throw new AppError('sign_in_failed', `${name} asks for a sign-in, but does not let Minutehand register for one.`, {
      fix: 'Get a token or a client id from the service, and add the server with that.',
    });
  }
  const id = existing?.id ?? (await putConnection(ctx, { kind: 'oauth', target, name }, { url, clientInfo }));
  await changeDetails(ctx, id, () => ({ pending: { name, clientInfo, oauth: store.record } }));
  return { id, url: page.href };
}

export const beginSignIn = defineOperation({
  name: 'begin_connection_sign_in',
  title: 'Sign in to a connection',
  description: "Gives the address of an outside server's sign-in page, unless it needs none.",
  scope: 'workflows:write',
  effect: 'write',
  openWorld: true,
  surfaces: ['web'],
  input: z.object({ id: z.uuid() }),
  output: z.object({ url: z.string().optional() }),
  async run({ id }, ctx) {
    const { kind, name, url, clientInfo } = await requireConnection(ctx, id);
    if (kind === 'model' || !url) throw new AppError('invalid_argument', `${name} does not use OAuth.`);
    return startSignIn(ctx, { url, name, clientInfo });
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
    const failed = (cause: string): AppError =>
      new AppError('sign_in_failed', `${cause} A sign-in or token that you had before still holds.`, {
        link: { url: ctx.config.PUBLIC_URL + CONNECTIONS_PATH, label: 'Try again under Connections' },
      });
    const claims = await ctx.secrets.verify<{ userId: string; target: string }>(STATE, state);
    const isMine = typeof claims === 'object' && claims.userId === ctx.user.id;
    const connection = isMine ? await findConnection(ctx, claims.target) : undefined;
    if (!connection?.url || !connection.pending || !code) throw failed('The sign-in was declined, or took too long.');
    const { url, target } = connection;
    const { name, clientInfo, oauth = {} } = connection.pending;
    const store = inMemory(oauth);
    await authorise(ctx, url, { store, clientInfo, authorizationCode: code, iss }).catch(() => undefined);
    if (!store.record.tokens) throw failed(`${name} did not accept the sign-in.`);
    await putConnection(ctx, { kind: 'oauth', target, name }, { url, clientInfo, oauth: store.record });
    return { name };
  },
});
