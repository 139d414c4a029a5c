import express, { type Express } from 'express';
import type { Services } from './core/services.ts';
import { mcpRouter } from './mcp/index.ts';
import { webRouter } from './web/index.ts';

export function createHttpApp(services: Services): Express {
  const app = express();
  app.get('/healthz', (_req, res) => void res.json({ status: 'ok' }));
  app.use(mcpRouter(services), webRouter(services));
  return app;
}
