import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from './caller.ts';

/** One authenticated HTTP request to `/mcp`. */
export interface Exchange {
  req: IncomingMessage;
  res: ServerResponse;
  caller: Caller;
  token: string;
  /** The parsed JSON of a POST. */
  body: unknown;
}

export function header(req: IncomingMessage, name: string): string | undefined {
  return req.headers[name] as string | undefined;
}

export function sendRpcError(res: ServerResponse, status: number, message: string, code = -32000): void {
  res.writeHead(status, { 'content-type': 'application/json' });
  res.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } }));
}

export function sendSessionNotFound(res: ServerResponse): void {
  sendRpcError(res, 404, 'Session not found. Send initialize to start a new one.', -32001);
}

export function acceptsStream(req: IncomingMessage): boolean {
  return req.headers.accept?.includes('text/event-stream') ?? false;
}

export function methodOf({ body }: Exchange): unknown {
  return (body as { method?: unknown } | null | undefined)?.method;
}

/** Of a body that is known to be JSON-RPC: whether it is one request, which awaits an answer. */
export function isRequest(exchange: Exchange): boolean {
  return methodOf(exchange) !== undefined && 'id' in (exchange.body as object);
}
