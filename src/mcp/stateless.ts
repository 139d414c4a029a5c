import {
  createMcpHandler,
  type McpHttpHandler,
  type ServerEventBus,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { perApp } from '../core/services.ts';
import { fromAuthInfo } from './caller.ts';
import { onChanges } from './changes.ts';
import { answerWith, type Exchange } from './exchange.ts';
import { superviseStream } from './long-streams.ts';
import { createServer } from './server.ts';

function modernHandler(bus?: ServerEventBus): McpHttpHandler {
  return createMcpHandler(({ authInfo }) => createServer(fromAuthInfo(authInfo).listing), { legacy: 'reject', bus });
}

const sharedHandler = perApp(
  () => modernHandler(),
  (handler) => handler.close(),
);

/** The SDK's events name no user, so each subscription gets a handler whose bus carries that user's alone. */
function listen(exchange: Exchange): Promise<void> {
  const handler = modernHandler({ publish: () => {}, subscribe: (listener) => onChanges(exchange.caller, listener) });
  superviseStream(exchange, () => void handler.close());
  return answerWith(exchange, handler.fetch);
}

/** A 2026-07-28 request, or one that the SDK will refuse with the reason. */
export function serveModern(exchange: Exchange): Promise<void> {
  if ((exchange.body as { method?: string } | null)?.method === 'subscriptions/listen') return listen(exchange);
  return answerWith(exchange, sharedHandler(exchange.caller.services).fetch);
}

/** A 2025 request outside any session, as curl sends. */
export async function serveOnce(exchange: Exchange, format: 'json' | 'stream'): Promise<void> {
  const server = createServer(exchange.caller.listing);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: format === 'json' });
  await server.connect(transport);
  try {
    await answerWith(exchange, (request, options) => transport.handleRequest(request, options));
  } finally {
    await server.close();
  }
}
