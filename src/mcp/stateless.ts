import {
  createMcpHandler,
  type JSONRPCRequest,
  type McpHttpHandler,
  type Server,
  type ServerEventBus,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { perApp, type Services } from '../core/services.ts';
import { fromAuthInfo } from './caller.ts';
import { onChanges } from './changes.ts';
import { type Exchange, header, isRequest, methodOf } from './exchange.ts';
import { superviseStream } from './long-streams.ts';
import { NodeTransport } from './node-transport.ts';
import { createModernServer, createServer, MODERN_VERSION } from './server.ts';
import { answerWith } from './web-bridge.ts';

/** A server that all users' stateless requests share. Its handlers learn the caller from each request. */
function shared(create: () => Server): (services: Services) => Promise<NodeTransport> {
  return perApp(async () => {
    const transport = new NodeTransport();
    await create().connect(transport);
    return transport;
  });
}

const modernTransport = shared(createModernServer);
const legacyTransport = shared(createServer);

function sdkHandler(bus?: ServerEventBus): McpHttpHandler {
  return createMcpHandler(({ authInfo }) => createServer(fromAuthInfo(authInfo).listing.instructions), {
    legacy: 'reject',
    bus,
  });
}

const sharedSdkHandler = perApp(
  () => sdkHandler(),
  (handler) => handler.close(),
);

export function serveWithSdkHandler(exchange: Exchange): Promise<void> {
  return answerWith(exchange, sharedSdkHandler(exchange.caller.services).fetch);
}

/** The SDK's events name no user, so each subscription gets a handler whose bus carries that user's alone. */
function listen(exchange: Exchange): Promise<void> {
  const handler = sdkHandler({ publish: () => {}, subscribe: (listener) => onChanges(exchange.caller, listener) });
  superviseStream(exchange, () => void handler.close());
  return answerWith(exchange, handler.fetch);
}

/** A tool request whose headers plainly match its body, which leaves the SDK's handler nothing to check. */
function isPlainToolRequest(exchange: Exchange): boolean {
  const { req } = exchange;
  const { method, params } = exchange.body as JSONRPCRequest;
  if (
    !isRequest(exchange) ||
    header(req, 'mcp-protocol-version') !== MODERN_VERSION ||
    header(req, 'mcp-method') !== method
  )
    return false;
  return method === 'tools/list' || (method === 'tools/call' && header(req, 'mcp-name') === params?.name);
}

export async function serveModern(exchange: Exchange): Promise<void> {
  if (isPlainToolRequest(exchange)) return (await modernTransport(exchange.caller.services)).call(exchange);
  return methodOf(exchange) === 'subscriptions/listen' ? listen(exchange) : serveWithSdkHandler(exchange);
}

/** A 2025 message outside any session, as curl sends. */
export async function serveWithoutSession(exchange: Exchange): Promise<void> {
  const { services, listing } = exchange.caller;
  // A handshake would change the shared server, so it gets one of its own, as does a batch.
  if (isRequest(exchange) && methodOf(exchange) !== 'initialize')
    return (await legacyTransport(services)).call(exchange);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer(listing.instructions).connect(transport);
  await answerWith(exchange, (request, options) => transport.handleRequest(request, options));
  await transport.close();
}
