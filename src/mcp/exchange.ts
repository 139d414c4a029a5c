import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Caller, toAuthInfo } from './caller.ts';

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

const SDK_HEADERS = ['mcp-protocol-version', 'mcp-method', 'mcp-name', 'mcp-session-id'];

/** The body goes to the SDK already parsed. Its type and `Accept` are set here, so that bare curl works. */
export function sdkRequest(method: string, given: IncomingMessage['headers'], signal?: AbortSignal): Request {
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  };
  for (const name of SDK_HEADERS) if (given[name] !== undefined) headers[name] = given[name] as string;
  return new Request('http://minutehand/mcp', { method, headers, signal });
}

type SdkHandler = (
  request: Request,
  options: { parsedBody: unknown; authInfo: ReturnType<typeof toAuthInfo> },
) => Promise<Response>;

/** Hands the request to the SDK, and resolves when its response has been written or the client has gone. */
export async function answerWith({ req, res, caller, body }: Exchange, handle: SdkHandler): Promise<void> {
  const gone = new AbortController();
  res.once('close', () => res.writableFinished || gone.abort());
  const request = sdkRequest(req.method ?? 'POST', req.headers, gone.signal);
  const response = await handle(request, { parsedBody: body, authInfo: toAuthInfo(caller) });
  res.statusCode = response.status;
  for (const [name, value] of response.headers) res.setHeader(name, value);
  if (response.headers.get('content-type') !== 'text/event-stream') return void res.end(await response.text());
  if (req.method === 'GET') res.flushHeaders();
  // A client that leaves ends the pipeline early, which is no fault.
  await pipeline(Readable.fromWeb(response.body as never), res).catch(() => {});
}
