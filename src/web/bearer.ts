import { verifyBearer } from '../auth/bearer.ts';
import { createContext, type Principal } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { invoke } from '../core/invoke.ts';
import type { Operation } from '../core/operation.ts';
import { rateLimited, requestLimiter } from '../core/request-limit.ts';
import { type Reply, sent } from './reply.ts';
import type { PublicVisit } from './route.ts';

async function bearerOf({ services, req, res }: PublicVisit): Promise<Principal> {
  const token = /^Bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1];
  const principal = token && (await verifyBearer(services, token));
  if (principal) return principal;
  res.setHeader('www-authenticate', 'Bearer');
  throw new AppError('unauthorized', token ? 'The token is unknown, expired or revoked.' : 'No token was sent.', {
    fix: `Send "Authorization: Bearer TOKEN" with a token from ${services.config.PUBLIC_URL}/settings/tokens.`,
  });
}

/** Answers a machine route with an operation's result. By default it takes the tokens and the rate limit of /mcp. */
export async function answerMachine(
  visit: PublicVisit,
  operation: Operation,
  readArguments: (visit: PublicVisit) => Promise<unknown>,
  { callerOf = bearerOf, countedAs = 'user' }: { callerOf?: typeof bearerOf; countedAs?: 'user' | 'client' } = {},
): Promise<Reply> {
  const { services, res } = visit;
  const wait = await requestLimiter(services)((await callerOf(visit))[countedAs].id);
  if (wait > 0) throw rateLimited(services, wait);
  const args = await readArguments(visit);
  // A body can be held back for minutes, until after the caller has lost its access.
  const ctx = createContext(services, await callerOf(visit), 'cli', { requestId: res.locals.requestId });
  res.json(await invoke(operation, args, ctx));
  return sent;
}
