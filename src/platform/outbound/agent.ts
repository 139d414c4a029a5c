import { lookup } from 'node:dns';
import { isIP, type LookupFunction, type Socket } from 'node:net';
import { Agent, buildConnector, Pool } from 'undici';
import { isPublicAddress } from './address.ts';
import { privateDestination } from './errors.ts';
import { LONGEST_WAITS } from './waits.ts';

/** The socket connects to the very addresses checked here, so a name cannot change its answer in between. */
function publicLookup(host: string): LookupFunction {
  return (hostname, options, callback) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return callback(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      callback(addresses.every(isPublicAddress) ? null : privateDestination(host), found, family);
    });
}

function publicConnector(host: string): buildConnector.connector {
  const connect = buildConnector({ lookup: publicLookup(host) });
  return (options, callback) => {
    // Node skips the lookup for an IP literal.
    if (isIP(options.hostname) && !isPublicAddress(options.hostname)) {
      queueMicrotask(() => callback(privateDestination(host), null));
    } else connect(options, callback);
  };
}

export interface GuardedAgent {
  agent: Agent;
  close(): Promise<void>;
}

/** Every origin gets its own pool, so the target of a redirect is judged like a first request. */
export function createAgent(isAllowListed: (origin: string | URL) => boolean): GuardedAgent {
  // The agent forgets a pool after one aborted request, so destroying it alone would leave streams open.
  const sockets = new Set<Socket>();
  const tracked =
    (connect: buildConnector.connector): buildConnector.connector =>
    (options, callback) =>
      connect(options, (...result) => {
        const [, socket] = result;
        if (socket) sockets.add(socket.once('close', () => sockets.delete(socket)));
        callback(...result);
      });
  const agent = new Agent({
    factory: (origin) =>
      new Pool(origin, {
        ...LONGEST_WAITS,
        connect: tracked(isAllowListed(origin) ? buildConnector({}) : publicConnector(new URL(origin).host)),
      }),
  });
  return {
    agent,
    async close(): Promise<void> {
      await agent.destroy();
      for (const socket of sockets) socket.destroy(new Error('The server is shutting down.'));
    },
  };
}
