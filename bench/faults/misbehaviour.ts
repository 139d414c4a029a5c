import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';

const asJson = (response: ServerResponse) => response.writeHead(200, { 'content-type': 'application/json' });

function* spaces() {
  for (const block = Buffer.alloc(65_536, ' '); ; ) yield block;
}

/** Ways in which any HTTP service goes wrong. */
export const MISBEHAVIOURS: Record<string, (response: ServerResponse) => unknown> = {
  'never answers': () => {},
  'stalls in mid-answer': (response) => asJson(response).write('{"'),
  'answers 500': (response) => response.writeHead(500).end(),
  'drops the connection': (response) => response.destroy(),
  'sends no HTTP': (response) => response.socket?.end('\x00\x01 nonsense\r\n\r\n'),
  'sends a web page': (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Log in</h1>'),
  'sends JSON of another shape': (response) => asJson(response).end('{"items":[7,null],"result":7,"id":[]}'),
  'sends without end': (response) => Readable.from(spaces()).pipe(asJson(response)),
};
