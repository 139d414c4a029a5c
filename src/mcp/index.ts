import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import express, { Router } from 'express';
import { verifyBearer } from '../auth/bearer.ts';
import type { Services } from '../core/services.ts';
import { fromAuthInfo, toAuthInfo } from './caller.ts';
import { buildListing } from './listing.ts';
import { createServer } from './server.ts';

export function mcpRouter(services: Services): Router {
  const handle = toNodeHandler(createMcpHandler(({ authInfo }) => createServer(fromAuthInfo(authInfo).listing)));
  return Router().all('/mcp', express.json({ limit: '8mb' }), async (req, res) => {
    const principal = await verifyBearer(services, req.headers.authorization?.slice('Bearer '.length) ?? '');
    if (!principal) return void res.sendStatus(401);
    const listing = buildListing(services.catalog, '', principal.scopes);
    const auth = toAuthInfo({ services, principal, listing, requestId: res.locals.requestId });
    await handle(Object.assign(req, { auth }), res, req.body);
  });
}
