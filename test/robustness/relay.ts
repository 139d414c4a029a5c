import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP relay in front of a database, which can take it away without touching the server. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  const muted = new WeakSet<Socket>();
  let state: 'open' | 'refusing' | 'silent' = 'open';

  function track(socket: Socket) {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  }

  function forward(from: Socket, to: Socket) {
    from.on('data', (bytes) => muted.has(from) || to.write(bytes));
    for (const event of ['end', 'close']) from.on(event, () => muted.has(from) || to.end());
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    track(client);
    if (state === 'refusing') return client.resetAndDestroy();
    if (state === 'silent') return client.resume();
    const database = track(connect({ host: target.hostname, port: Number(target.port || 5432), noDelay: true }));
    forward(client, database);
    forward(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function refuse() {
    state = 'refusing';
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    /** Closes the open connections, and resets new ones. */
    refuse,
    /** Neither end hears anything more. Connections caught by this stay dead for good, as after a failover. */
    hang() {
      state = 'silent';
      for (const socket of sockets) muted.add(socket);
    },
    restore() {
      state = 'open';
    },
    stop() {
      server.close();
      refuse();
    },
  };
}
