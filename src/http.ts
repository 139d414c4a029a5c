import { randomUUID } from 'node:crypto';
import { IncomingMessage, type ServerOptions, ServerResponse } from 'node:http';
import { sql } from 'drizzle-orm';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { oauthRouter } from './auth/oauth/router.ts';
import { LOOPBACK_HOSTS } from './auth/resource.ts';
import { asAppError } from './core/invoke.ts';
import type { Services } from './core/services.ts';
import { mcpRouter } from './mcp/index.ts';
import { ARRIVAL_PATH, serveArrival } from './ops/doctor-address.ts';
import { serveMetrics } from './ops/metrics.ts';
import { securityHeaders, webRouter } from './web/index.ts';
import { renderProblem } from './web/send.tsx';

const READY_TIMEOUT_MS = 3000;

/** Logs the route's pattern, never its path or query, which can hold a token. */
function logRequests({ log, lifetime }: Services): RequestHandler {
  return (req, res, next) => {
    const [requestId, started] = [randomUUID(), performance.now()];
    res.locals.requestId = requestId;
    res.setHeader('x-request-id', requestId);
    if (lifetime.stopping.aborted) res.setHeader('connection', 'close');
    res.once('finish', () => {
      const path = req.route?.path;
      const route = Array.isArray(path) ? path[0] : path;
      // A call that was served has a line of its own.
      const level = route === '/mcp' && res.statusCode < 400 ? 'debug' : 'info';
      const milliseconds = Math.round(performance.now() - started);
      log[level]({ requestId, method: req.method, route, status: res.statusCode, milliseconds }, 'request');
    });
    next();
  };
}

/** A page of another site can reach a local server by pointing its own name here. Its Host header gives it away. */
function checkHost({ config }: Services): RequestHandler {
  const nameOf = (host = ''): string => host.toLowerCase().replace(/:\d+$/, '');
  const allowed = new Set([new URL(config.PUBLIC_URL).host, ...LOOPBACK_HOSTS, ...config.ALLOWED_HOSTS].map(nameOf));
  return (req, res, next) => {
    if (allowed.has(nameOf(req.headers.host))) return next();
    res
      .status(403)
      .json({ error: 'unknown_host', message: 'This Host is not served. Set PUBLIC_URL, or add it to ALLOWED_HOSTS.' });
  };
}

function readiness({ db, lifetime }: Services): RequestHandler {
  return async (_req, res) => {
    const health = await new Promise<string>((resolve) => {
      setTimeout(resolve, READY_TIMEOUT_MS, 'database unreachable').unref();
      db.execute(sql`select where current_setting('transaction_read_only')::boolean`).then(
        ({ rows }) => resolve(rows.length > 0 ? 'disk full or database read-only' : 'ready'),
        () => resolve('database unreachable'),
      );
    });
    const status = lifetime.stopping.aborted ? 'stopping' : health;
    res.status(status === 'ready' ? 200 : 503).json({ status });
  };
}

/** Express's own handler would print a stack trace. */
function lastResort({ log }: Services): ErrorRequestHandler {
  return (error, _req, res, _next) => {
    if (res.headersSent) return void res.destroy();
    const badRequest = error?.status >= 400 && error.status < 500;
    const message = badRequest
      ? 'The address or the body of the request is malformed.'
      : asAppError(error, log, res.locals.requestId).explain();
    res
      .status(badRequest ? error.status : 503)
      .json({ error: badRequest ? 'invalid_request' : 'server_error', error_description: message });
  };
}

export function createHttpApp(services: Services): Express {
  return express()
    .disable('x-powered-by')
    .disable('etag')
    .set('trust proxy', services.config.TRUST_PROXY)
    .get('/healthz', (_req, res) => void res.json({ status: 'ok' }))
    .get('/readyz', readiness(services))
    .get('/metrics', serveMetrics(services))
    .use(logRequests(services), checkHost(services), mcpRouter(services), securityHeaders)
    .get(ARRIVAL_PATH, serveArrival(services))
    .use(oauthRouter(services, (status, message) => renderProblem(services, status, message)))
    .use(webRouter(services), lastResort(services));
}

/**
 * Express swaps the prototype of each request and response, after which V8 runs Node's HTTP code slowly.
 * Messages made from these classes have the right prototype from birth, so nothing is swapped.
 */
export function messageClassesOf(app: Express): ServerOptions {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return { IncomingMessage: AppRequest, ServerResponse: AppResponse as typeof ServerResponse };
}
