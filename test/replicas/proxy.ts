import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

interface ProxyOptions {
  addedHeaders?: Record<string, string>;
  /** May answer a request itself, and then returns true. */
  intercept?(request: IncomingMessage, response: ServerResponse): boolean;
}

/** Gives each request to the next port in turn. It has no affinity, no health checks and no retries. */
export async function startProxy(ports: number[], { addedHeaders, intercept }: ProxyOptions = {}) {
  let turn = 0;
  const server = createServer((req, res) => {
    if (intercept?.(req, res)) return;
    const port = ports[turn++ % ports.length];
    const headers = { ...req.headers, ...addedHeaders };
    const upstream = request({ host: '127.0.0.1', port, method: req.method, path: req.url, headers }, (answer) => {
      res.writeHead(answer.statusCode ?? 502, { ...answer.headers, 'x-replica': port }).flushHeaders();
      pipeline(answer, res, () => {});
    });
    upstream.on('error', () => (res.headersSent ? res.destroy() : res.writeHead(502).end()));
    res.on('close', () => res.writableFinished || upstream.destroy());
    req.pipe(upstream);
  });
  server.keepAliveTimeout = 120_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
