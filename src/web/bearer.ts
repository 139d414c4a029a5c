import { verifyBearer } from '../auth/bearer.ts';
import { type Context, createContext } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { rateLimited, requestLimiter } from '../core/request-limit.ts';
import type { PublicVisit } from './route.ts';

/** For a machine route that takes the same tokens as /mcp, under the same rate limit. */
export async function bearerContext({ services, req, res }: PublicVisit): Promise<Context> {
  const token = /^Bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1];
  const principal = token && (await verifyBearer(services, token));
  if (!principal) {
    res.setHeader('www-authenticate', 'Bearer');
    throw new AppError('unauthorized', token ? 'The token is unknown, expired or revoked.' : 'No token was sent.', {
      fix: `Send "Authorization: Bearer TOKEN" with a token from ${services.config.PUBLIC_URL}/settings/tokens.`,
    });
  }
  const wait = await requestLimiter(services)(principal.user.id);
  if (wait > 0) throw rateLimited(services, wait);
  return createContext(services, principal, 'cli', { requestId: res.locals.requestId });
}
