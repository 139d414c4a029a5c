import cors from 'cors';
import { type Request, type RequestHandler, Router } from 'express';
import { ALL_SCOPES } from '../../core/scopes.ts';
import type { Services } from '../../core/services.ts';
import { readBody } from '../../platform/body.ts';
import { HOUR, MINUTE } from '../../platform/clock.ts';
import { countHits } from '../../platform/rate-limit.ts';
import { originAsDialled } from '../resource.ts';
import { oauthProvider } from './lazy-provider.ts';
import { withBody } from './provider-internals.ts';
import { normaliseAuthorization, normaliseTokenRequest } from './requests.ts';

const MAX_TOKEN_REQUEST_BYTES = 64 * 1024;

const withAndWithoutMcp = (path: string): string[] => [path, `${path}/mcp`, `/mcp${path}`];

/** Anyone may register or begin a sign-in, and each stores a row. */
function limitByAddress(services: Services, name: string, limit: number, windowSeconds: number): RequestHandler {
  return async (req, res, next) => {
    const { hits, resetsAt } = await countHits(services, `${name}:${req.ip}`, windowSeconds);
    if (hits <= limit) return next();
    const wait = Math.ceil((resetsAt.getTime() - services.clock.now().getTime()) / 1000);
    res.set('retry-after', String(wait)).status(429);
    res.json({
      error: 'too_many_requests',
      error_description: `Too many requests from this address. Try again in ${wait} seconds.`,
    });
  };
}

export function oauthRouter(services: Services, renderProblem: (status: number, message: string) => string): Router {
  const { config } = services;
  const issuer = new URL(config.PUBLIC_URL);

  /** `rewrite` may change the request before the provider sees it. */
  const toProvider =
    (rewrite: (req: Request) => Request | Promise<Request> = (req) => req): RequestHandler =>
    async (req, res) => {
      // The provider builds its URLs from these, and they must be the issuer's whatever a proxy sent.
      req.headers['x-forwarded-host'] = issuer.host;
      req.headers['x-forwarded-proto'] = issuer.protocol.slice(0, -1);
      res.locals.renderProblem = renderProblem;
      const provider = await oauthProvider(services);
      await provider.callback()(await rewrite(req), res);
    };

  const sentTo = (url: string) => (req: Request) => Object.assign(req, { url, originalUrl: url });

  const authorize = (req: Request): Request => {
    const params = new URL(req.url, issuer).searchParams;
    normaliseAuthorization(config, params);
    return sentTo(`/authorize?${params}`)(req);
  };

  const token = async (req: Request): Promise<Request> => {
    const params = new URLSearchParams((await readBody(req, MAX_TOKEN_REQUEST_BYTES)).toString());
    await normaliseTokenRequest(services, params);
    return withBody(req, params.toString());
  };

  // Cookies belong to one host name, so a sign-in begun on 127.0.0.1 could not finish on localhost.
  const onIssuer: RequestHandler = (req, res, next) =>
    originAsDialled(config, req.headers.host) === config.PUBLIC_URL
      ? next()
      : res.redirect(config.PUBLIC_URL + req.url);

  return Router()
    .use(['/.well-known', '/mcp/.well-known', '/register', '/token', '/revoke'], cors())
    .get(withAndWithoutMcp('/.well-known/oauth-protected-resource'), (req, res) => {
      res.json({
        resource: `${originAsDialled(config, req.headers.host)}/mcp`,
        resource_name: 'Minutehand',
        authorization_servers: [config.PUBLIC_URL],
        scopes_supported: ALL_SCOPES,
        bearer_methods_supported: ['header'],
      });
    })
    .get(
      ['/.well-known/oauth-authorization-server', '/.well-known/openid-configuration'].flatMap(withAndWithoutMcp),
      toProvider(sentTo('/.well-known/openid-configuration')),
    )
    .get('/authorize', onIssuer, limitByAddress(services, 'authorize', 600, 10 * MINUTE), toProvider(authorize))
    .get(['/authorize/:uid', '/jwks'], toProvider())
    .post('/register', limitByAddress(services, 'register', 300, HOUR), toProvider())
    .post('/token', toProvider(token))
    .post('/revoke', toProvider());
}
