import type { ServerResponse } from 'node:http';
import type { JSONRPCMessage } from '@modelcontextprotocol/server';

const KEEP_ALIVE_MS = 15_000;
/** A client that lets this much pile up has stopped reading. */
const MAX_BACKLOG_BYTES = 1024 * 1024;

const encodedToolLists = new WeakMap<object, Buffer>();

/** The tool list is the largest answer and seldom changes, so its bytes are kept. */
function encode(message: JSONRPCMessage): string | Buffer {
  if (!('result' in message && Array.isArray(message.result.tools))) return JSON.stringify(message);
  const { tools, ...rest } = message.result;
  let list = encodedToolLists.get(tools);
  if (!list) {
    list = Buffer.from(JSON.stringify(tools));
    encodedToolLists.set(tools, list);
  }
  const around = JSON.stringify({ result: { tools: 0, ...rest }, jsonrpc: message.jsonrpc, id: message.id });
  const listAt = '{"result":{"tools":'.length;
  return Buffer.concat([Buffer.from(around.slice(0, listAt)), list, Buffer.from(around.slice(listAt + 1))]);
}

export function sendJson(res: ServerResponse, message: JSONRPCMessage): void {
  res.setHeader('content-type', 'application/json');
  res.end(encode(message));
}

/** Writes to the response as a stream of server-sent events, which the first write opens. */
export function writeEvent(res: ServerResponse, message?: JSONRPCMessage): void {
  if (res.writableEnded) return;
  if (!res.headersSent) {
    res.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    });
  }
  if (res.writableLength > MAX_BACKLOG_BYTES) res.destroy();
  else res.write(message ? `event: message\ndata: ${encode(message)}\n\n` : ': keepalive\n\n');
}

/** Keeps proxies from closing a response that is slow to come. Clear the timer when it closes. */
export function keepAlive(res: ServerResponse): NodeJS.Timeout {
  return setInterval(writeEvent, KEEP_ALIVE_MS, res);
}
