import {
  classifyInboundRequest,
  isInitializeRequest,
  type JSONRPCMessage,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { acceptsStream, type Exchange, header, methodOf, sendRpcError } from './exchange.ts';
import { streamNotifications } from './session-stream.ts';
import { sessions } from './sessions.ts';
import { serveModern, serveWithoutSession, serveWithSdkHandler } from './stateless.ts';

/** The SDK would answer only one of two requests with the same id, and wait for ever for one that the batch cancels. */
function repeatsAnId(batch: JSONRPCMessage[]): boolean {
  const ids = batch.flatMap((message) => {
    if (!('method' in message)) return [];
    if ('id' in message) return [message.id];
    return message.method === 'notifications/cancelled' ? [message.params?.requestId] : [];
  });
  return new Set(ids).size < ids.length;
}

function routeLegacy(exchange: Exchange): Promise<void> | void {
  const { req, res, body, caller } = exchange;
  if (Array.isArray(body) && repeatsAnId(body))
    return sendRpcError(res, 400, 'The batch names one request id twice. Give each request its own.', -32600);
  const initializes = methodOf(exchange) === 'initialize';
  // A client that starts over may still send its old id.
  if (initializes && acceptsStream(req) && isInitializeRequest(body)) return sessions(caller.services).begin(exchange);
  const version = header(req, 'mcp-protocol-version');
  if (version && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)) {
    return sendRpcError(
      res,
      400,
      `Unsupported MCP-Protocol-Version. Supported: ${SUPPORTED_PROTOCOL_VERSIONS.join(', ')}.`,
    );
  }
  const sessionId = header(req, 'mcp-session-id');
  const allowed = sessionId ? ['POST', 'GET', 'DELETE'] : ['POST'];
  if (!allowed.includes(req.method ?? '')) {
    res.setHeader('allow', allowed.join(', '));
    return sendRpcError(res, 405, 'Send JSON-RPC with POST. GET and DELETE need a session.');
  }
  if (sessionId && req.method === 'GET') return streamNotifications(sessionId, exchange);
  if (sessionId && !initializes) return sessions(caller.services).continue(sessionId, exchange);
  return serveWithoutSession(exchange);
}

export function route(exchange: Exchange): Promise<void> | void {
  const { req, body } = exchange;
  const outcome = classifyInboundRequest({
    httpMethod: req.method ?? '',
    protocolVersionHeader: header(req, 'mcp-protocol-version'),
    mcpMethodHeader: header(req, 'mcp-method'),
    body,
  });
  if (outcome.kind === 'legacy') return routeLegacy(exchange);
  // The SDK's handler words the refusal of what is neither.
  return outcome.kind === 'modern' ? serveModern(exchange) : serveWithSdkHandler(exchange);
}
