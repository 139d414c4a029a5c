import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { AuthInfo } from '@modelcontextprotocol/server';
import { toAuthInfo } from './caller.ts';
import { type Exchange, header } from './exchange.ts';

type SdkHandler = (request: Request, options: { parsedBody: unknown; authInfo: AuthInfo }) => Promise<Response>;

/** Hands a POST to one of the SDK's own HTTP handlers, and resolves when it is answered or the client has gone. */
export async function answerWith({ req, res, caller, body }: Exchange, handle: SdkHandler): Promise<void> {
  if (res.closed) return;
  // Set here, whatever was sent, so that bare curl works.
  const headers = new Headers({ 'content-type': 'application/json', accept: 'application/json, text/event-stream' });
  for (const name of ['mcp-protocol-version', 'mcp-method', 'mcp-name']) {
    const value = header(req, name);
    if (value !== undefined) headers.set(name, value);
  }
  const gone = new AbortController();
  res.once('close', () => res.writableFinished || gone.abort());
  const request = new Request('http://minutehand/mcp', { method: 'POST', headers, signal: gone.signal });
  const response = await handle(request, { parsedBody: body, authInfo: toAuthInfo(caller) });
  res.statusCode = response.status;
  for (const [name, value] of response.headers) res.setHeader(name, value);
  if (response.headers.get('content-type') !== 'text/event-stream') return void res.end(await response.text());
  // A client that leaves ends the pipeline early, which is no fault.
  await pipeline(Readable.fromWeb(response.body as never), res).catch(() => {});
}
