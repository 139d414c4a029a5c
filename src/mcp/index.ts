import { classifyInboundRequest, isInitializeRequest } from '@modelcontextprotocol/server';
import { Router } from 'express';
import { asAppError, INTERNAL_ERROR } from '../core/invoke.ts';
import type { Services } from '../core/services.ts';
import { UnreadableBodyError } from '../platform/body.ts';
import { admit } from './admit.ts';
import { type Exchange, header, sendRpcError } from './exchange.ts';
import { checkOrigin } from './origins.ts';
import { serverCard } from './server-card.ts';
import { sessions } from './sessions.ts';
import { serveModern, serveOnce } from './stateless.ts';

function route(exchange: Exchange): Promise<void> | void {
  const { req, res, body, caller } = exchange;
  const { kind } = classifyInboundRequest({
    httpMethod: req.method ?? '',
    protocolVersionHeader: header(req, 'mcp-protocol-version'),
    mcpMethodHeader: header(req, 'mcp-method'),
    body,
  });
  if (kind !== 'legacy') return serveModern(exchange);
  const streams = req.headers.accept?.includes('text/event-stream') ?? false;
  // A client that starts over may still send its old id.
  if (streams && (body as { method?: string })?.method === 'initialize' && isInitializeRequest(body)) {
    return sessions(caller.services).begin(exchange);
  }
  const sessionId = header(req, 'mcp-session-id');
  if (sessionId) return sessions(caller.services).continue(sessionId, exchange);
  if (req.method === 'POST') return serveOnce(exchange, streams ? 'stream' : 'json');
  res.setHeader('allow', 'POST');
  return sendRpcError(res, 405, 'Without a session, only POST is served.');
}

export function mcpRouter(services: Services): Router {
  return Router()
    .all('/mcp', checkOrigin(services.config), async (req, res) => {
      try {
        const exchange = await admit(services, req, res);
        if (exchange) await route(exchange);
      } catch (error) {
        if (error instanceof UnreadableBodyError) return sendRpcError(res, error.status, error.message);
        const failure = asAppError(error, services.log, res.locals.requestId);
        if (res.headersSent) return void res.destroy();
        sendRpcError(res, failure.code === INTERNAL_ERROR ? 503 : 400, failure.explain());
      }
    })
    .get('/.well-known/mcp/server-card.json', (_req, res) => {
      res.set('access-control-allow-origin', '*').json(serverCard(services.catalog));
    });
}
