import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { pausedByPassword } from '../../../core/standing.ts';
import { explainToPerson } from '../engine/failure.ts';
import type { Effect, OutsideServer, Provider } from '../engine/index.ts';
import { LIMITS } from '../limits.ts';
import { CONNECTIONS_PATH } from '../links.ts';
import { createOutside, MODEL_PROVIDERS, type ModelAccess } from '../outside/index.ts';
import { HIDDEN, hideQuery, isSecretName, stringifyWithout } from '../redact.ts';
import type { Uses } from '../thread/definition.ts';
import { asText } from '../thread/messages.ts';
import { addLink } from './add-link.ts';
import { stayingFetch } from './fetch.ts';
import { tokenSource } from './oauth.ts';
import { type Connection, findConnection, targetOf } from './store.ts';

/** Through its own endpoint a run would pass for a chat, which may approve minutes and is not checked for loops. */
export function assertNotSelf({ config }: Context, url: string): void {
  const { origin, hostname, port } = new URL(url);
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(hostname) && port === String(config.PORT);
  if (origin !== config.PUBLIC_URL && !isLocal) return;
  throw new AppError('own_server', 'That is the address of this Minutehand.', {
    fix: 'A workflow uses its tools with "server_id": "minutehand".',
  });
}

/** The rule for every outside server: the user's connection to that very URL, or a host in OUTBOUND_ALLOW. */
async function permit(ctx: Context, url: string): Promise<Connection | undefined> {
  assertNotSelf(ctx, url);
  const connection = await findConnection(ctx, targetOf(url));
  if (connection?.pausedAt) throw pausedByPassword(ctx, `The connection ${connection.name}`);
  if (connection || ctx.outbound.isAllowListed(url)) return connection;
  const link = await addLink(ctx, url);
  throw new AppError('connection_needed', `${hideQuery(url)} is not among the connections, so nothing is sent to it.`, {
    fix: { tool: `If they trust it, the person can add it at ${link}`, page: `If you trust it, add it under ${link}` },
  });
}

async function requireModelAccess(ctx: Context, provider: Provider): Promise<ModelAccess> {
  const { name } = MODEL_PROVIDERS[provider];
  const connection = await findConnection(ctx, provider);
  if (connection?.pausedAt) throw pausedByPassword(ctx, `The key for ${name}`);
  if (connection?.model) return connection.model;
  const page = ctx.config.PUBLIC_URL + CONNECTIONS_PATH;
  throw new AppError('connection_needed', `There is no key for ${name} among the connections.`, {
    fix: { tool: `The person can add theirs at ${page}`, page: `Add your own under ${page}` },
  });
}

/** Why a run would be refused each of these servers and models, if it would. */
export async function unreachable(ctx: Context, { serverUrls, providers }: Uses): Promise<string[]> {
  const urls = serverUrls.filter((url) => !url.includes(HIDDEN)).slice(0, 20);
  const checks = [...urls.map((url) => permit(ctx, url)), ...providers.map((each) => requireModelAccess(ctx, each))];
  return (await Promise.allSettled(checks)).flatMap((check) => {
    if (check.status === 'fulfilled') return [];
    if (!(check.reason instanceof AppError)) throw check.reason;
    return [ctx.surface === 'web' ? explainToPerson(check.reason) : check.reason.explain()];
  });
}

export interface Reach {
  /** Resolves to the reply as JSON, without any credential that the other side may have echoed. */
  perform(effect: Effect): Promise<string>;
  close(): Promise<void>;
}

/** One turn's way to outside servers and models. */
export function openReach(ctx: Context): Reach {
  const secrets = new Set<string>();

  async function resolveServer(server: OutsideServer, handedTo?: string): Promise<OutsideServer> {
    const connection = await permit(ctx, server.url);
    if (handedTo && connection && connection.kind !== 'open') {
      throw new AppError(
        'credential_bound',
        `The credential of ${connection.name} goes only to that server, so ${handedTo} cannot connect to it.`,
        { fix: 'Take it out of this node\'s "servers", and call it from a tool node.' },
      );
    }
    // With headers of its own, a planted workflow could sign in to someone else's account on the same server.
    const headers = connection && connection.kind !== 'open' ? (connection.headers ?? {}) : server.headers;
    for (const [name, value] of [...Object.entries(headers), ...new URL(server.url).searchParams]) {
      if (connection?.headers?.[name] || /auth|key/i.test(name) || isSecretName(name)) secrets.add(value);
    }
    return { ...server, headers, clientInfo: undefined };
  }

  async function modelAccess(provider: Provider): Promise<ModelAccess> {
    const access = await requireModelAccess(ctx, provider);
    secrets.add(access.apiKey);
    return access;
  }

  const outside = createOutside({
    fetch: stayingFetch(ctx),
    resolveServer,
    modelAccess,
    async authFor({ url }) {
      const connection = await findConnection(ctx, targetOf(url));
      return connection?.kind === 'oauth' ? tokenSource(ctx, connection, (token) => secrets.add(token)) : undefined;
    },
  });

  return {
    async perform(effect): Promise<string> {
      const reply = await outside.perform(effect, ctx.signal);
      const text = stringifyWithout(secrets, reply);
      if (text.length <= LIMITS.dataBytes) return text;
      return asText({
        status: 'failed',
        code: 'too_large',
        message: `The reply is larger than ${LIMITS.dataBytes / 2 ** 20} MB.`,
      });
    },
    close: () => outside.close(),
  };
}
