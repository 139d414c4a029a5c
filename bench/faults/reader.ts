import { readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { peakMegabytes } from '../../test/robustness/memory.ts';
import { audit, undisturbed } from './audit.ts';
import { secondsUntil } from './call.ts';
import { startLoad } from './load.ts';
import { startStage } from './stage.ts';

const CLIENTS = 20;

/** Sends a request, and never reads a byte. */
function sendAndStall(port: number, token: string, body: object, headers: string[] = []): Socket {
  const text = JSON.stringify(body);
  const head = ['POST /mcp HTTP/1.1', 'host: 127.0.0.1', `authorization: Bearer ${token}`, ...headers];
  const socket = connect(port, '127.0.0.1').pause();
  socket.on('error', () => {}).write(`${head.join('\r\n')}\r\ncontent-length: ${text.length}\r\n\r\n${text}`);
  return socket;
}

/** How many of them the server still has open. A client that does not read cannot tell, so this asks Linux. */
function stillHeld(port: number, sockets: Socket[]): number {
  const table = readFileSync('/proc/net/tcp', 'utf8');
  const address = (of = 0) => `0100007F:${of.toString(16).toUpperCase().padStart(4, '0')}`;
  return sockets.filter(({ localPort }) => table.includes(`${address(port)} ${address(localPort)} 01`)).length;
}

export async function reader() {
  const stage = await startStage();
  const load = startLoad(stage);
  const [port, [token]] = [Number(stage.server.env.PORT), stage.tokens];
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const notifications = { resourceSubscriptions: ['minutehand://tasks', 'minutehand://inbox'] };
  const listen = { jsonrpc: '2.0', id: 1, method: 'subscriptions/listen', params: { _meta, notifications } };
  const listenHeaders = ['mcp-protocol-version: 2026-07-28', 'mcp-method: subscriptions/listen'];
  // About 5 MB, which is more than the kernel's buffers take.
  const large = Array.from({ length: 100 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'tools/list' }));
  await sleep(20_000);
  const before = peakMegabytes(stage.server);
  const streams = Array.from({ length: CLIENTS }, () => sendAndStall(port, token, listen, listenHeaders));
  const answers = Array.from({ length: CLIENTS }, () => sendAndStall(port, token, large));
  try {
    await sleep(20_000);
    const held = stillHeld(port, [...streams, ...answers]);
    const peak = peakMegabytes(stage.server);
    await load.stop();
    const dropped = await secondsUntil(() => stillHeld(port, answers) === 0, 400);
    await audit(
      `${CLIENTS} subscribers and ${CLIENTS} callers with large answers that stop reading`,
      stage,
      load,
      {
        'Peak memory before and after, MB': `${before}, ${peak}`,
        'Seconds until the callers were dropped': dropped && dropped + 20,
      },
      { 'stalled callers are dropped': held === 2 * CLIENTS && dropped !== undefined, ...undisturbed(load) },
    );
  } finally {
    for (const socket of [...streams, ...answers]) socket.destroy();
    await stage.remove();
  }
}
