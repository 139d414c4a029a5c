import { lookup } from 'node:dns/promises';
import type { Agent, Dispatcher } from 'undici';
import { isPublicAddress } from './address.ts';
import type { GuardedAgent } from './agent.ts';
import { createAllowList } from './allow-list.ts';
import { OutboundRefusedError, privateDestination } from './errors.ts';

export { isPublicAddress } from './address.ts';
export { allowEntryProblem } from './allow-list.ts';
export { OutboundRefusedError } from './errors.ts';

/** The one way out to addresses that users choose. */
export interface Outbound {
  /** The standard `fetch`, which rejects with `OutboundRefusedError` for a destination that is not public. */
  fetch: typeof globalThis.fetch;
  /** Whether OUTBOUND_ALLOW names this URL's host, or its host and port. */
  isAllowListed(url: string | URL): boolean;
  /** Why `fetch` would refuse this URL, found without contacting it. A name that is unknown now passes. */
  refusalOf(url: string): Promise<OutboundRefusedError | undefined>;
  /** Ends every connection, including requests under way. */
  close(): Promise<void>;
}

/** `fetch` itself drops only Authorization and Cookie, but an API key can travel under any name. */
const CROSS_ORIGIN_HEADERS =
  /^(accept(-encoding|-language)?|content-(type|length|encoding|language)|range|user-agent)$/i;

function dispatcherFor(agent: Agent, firstOrigin: string): Pick<Dispatcher, 'dispatch'> {
  let hasLeft = false;
  return {
    dispatch(options, handler): boolean {
      hasLeft ||= options.origin !== firstOrigin;
      if (!hasLeft) return agent.dispatch(options, handler);
      const kept = Object.entries(options.headers ?? {}).filter(([name]) => CROSS_ORIGIN_HEADERS.test(name));
      return agent.dispatch({ ...options, headers: Object.fromEntries(kept) }, handler);
    },
  };
}

/** The refusals are ours because those of `fetch` quote the whole URL, which is often a secret. */
function destinationOf(input: string | URL | Request): URL {
  const text = input instanceof Request ? input.url : String(input);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new OutboundRefusedError('The address is not a web URL. Give one that starts with https:// or http://.');
  }
  if (url.username || url.password) {
    throw new OutboundRefusedError('The URL holds a user name or password. Send them in an Authorization header.');
  }
  return url;
}

export function createOutbound(allow: readonly string[]): Outbound {
  const isAllowListed = createAllowList(allow);
  let guarded: Promise<GuardedAgent> | undefined;
  return {
    isAllowListed,
    async fetch(input, init): Promise<Response> {
      const { origin } = destinationOf(input);
      guarded ??= import('./agent.ts').then(({ createAgent }) => createAgent(isAllowListed));
      const dispatcher = dispatcherFor((await guarded).agent, origin) as RequestInit['dispatcher'];
      try {
        return await fetch(input, { ...init, dispatcher });
      } catch (error) {
        throw error instanceof Error && error.cause instanceof OutboundRefusedError ? error.cause : error;
      }
    },
    async refusalOf(url): Promise<OutboundRefusedError | undefined> {
      if (isAllowListed(url)) return undefined;
      const { host, hostname } = new URL(url);
      const found = await lookup(hostname.replace(/^\[|]$/g, ''), { all: true }).catch(() => []);
      return found.every(({ address }) => isPublicAddress(address)) ? undefined : privateDestination(host);
    },
    async close(): Promise<void> {
      await (await guarded)?.close();
    },
  };
}
