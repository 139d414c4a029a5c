import cors from 'cors';
import type { RequestHandler } from 'express';
import { LOOPBACK_HOSTS } from '../auth/resource.ts';
import type { Config } from '../platform/config.ts';
import { sendRpcError } from './exchange.ts';

/** Hosted clients send their own Origin. They need a bearer token like anyone else. */
const HOSTED_CLIENTS = ['https://claude.ai', 'https://claude.com', 'https://chatgpt.com', 'https://vscode.dev'];

/** Refuses scripts of other sites, and answers preflights before authentication, as browsers need. */
export function checkOrigin(config: Config): RequestHandler {
  const allow = cors({
    origin: true,
    exposedHeaders: ['WWW-Authenticate', 'Mcp-Session-Id', 'Retry-After'],
    maxAge: 600,
  });
  const allowed = new Set([config.PUBLIC_URL, ...HOSTED_CLIENTS, ...config.ALLOWED_ORIGINS]);
  return (req, res, next) => {
    const { origin } = req.headers;
    if (origin === undefined) return req.method === 'OPTIONS' ? void res.writeHead(204).end() : next();
    const local = LOOPBACK_HOSTS.includes(URL.parse(origin)?.hostname ?? '');
    if (local || allowed.has(origin)) return allow(req, res, next);
    sendRpcError(res, 403, 'This Origin is not allowed. The operator can add it to ALLOWED_ORIGINS.');
  };
}
