import { Router } from 'express';
import { asAppError, INTERNAL_ERROR } from '../core/invoke.ts';
import type { Services } from '../core/services.ts';
import { UnreadableBodyError } from '../platform/body.ts';
import { admit } from './admit.ts';
import { sendRpcError } from './exchange.ts';
import { checkOrigin } from './origins.ts';
import { route } from './route.ts';
import { serverCard } from './server-card.ts';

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
        sendRpcError(res, [INTERNAL_ERROR, 'disk_full'].includes(failure.code) ? 503 : 400, failure.explain());
      }
    })
    .get('/.well-known/mcp/server-card.json', (_req, res) => {
      res.set('access-control-allow-origin', '*').json(serverCard(services.catalog));
    });
}
