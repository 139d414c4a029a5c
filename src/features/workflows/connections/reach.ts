import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { pausedByPassword } from '../../../core/standing.ts';
import type { Effect, OutsideServer, Provider } from '../engine/index.ts';
import { LIMITS } from '../limits.ts';
import { CONNECTIONS_PATH } from '../links.ts';
import { createOutside, type ModelAccess } from '../outside/index.ts';
import { HIDDEN, hideQuery, isSecretName, stringifyWithout } from '../redact.ts';
import { asText } from '../thread/messages.ts';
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
  const { origin, pathname } = new URL(url);
  throw new AppError(
    'connection_needed',
    `${hideQuery(url)} is not one of the user's connections, so nothing is sent to it.`,
    {
      fix: `If they trust it, the person can add it at ${ctx.config.PUBLIC_URL}${CONNECTIONS_PATH}?url=${encodeURIComponent(origin + pathname)}`,
    },
  );
}

/** A warning for each of these servers that a run would be refused. */
export async function unreachable(ctx: Context, urls: string[]): Promise<string[]> {
  const warnings: string[] = [];
  for (const url of urls.filter((each) => !each.includes(HIDDEN)).slice(0, 20)) {
    try {
      await permit(ctx, url);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      warnings.push(error.explain());
    }
  }
  return warnings;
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
    const connection = await findConnection(ctx, provider);
    if (connection?.pausedAt) throw pausedByPassword(ctx, `The ${provider} key`);
    const access = connection?.model;
    if (!access) {
      throw new AppError('connection_needed', `The user has no ${provider} key, and runs never spend the operator's.`, {
        fix: `The person can add theirs at ${ctx.config.PUBLIC_URL}${CONNECTIONS_PATH}`,
      });
    }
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
