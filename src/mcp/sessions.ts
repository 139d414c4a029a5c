import { randomUUID } from 'node:crypto';
import type { JSONRPCRequest } from '@modelcontextprotocol/server';
import { assertStorable } from '../core/arguments.ts';
import { perApp, type Services } from '../core/services.ts';
import type { Caller } from './caller.ts';
import { type Exchange, sendRpcError, sendSessionNotFound } from './exchange.ts';
import { Session } from './session.ts';
import { resumeSession, type StoredSession, storeSession } from './session-store.ts';

const IDLE_MS = 10 * 60_000;
const STORE_USE_EVERY_MS = 60 * 60_000;
const MAX_IN_MEMORY = 1000;
const MAX_INITIALIZE_BYTES = 64 * 1024;

/** The sessions that this replica has in memory. Any other is rebuilt from its row. */
class Sessions {
  /** Least recently used first. */
  readonly #live = new Map<string, Session>();
  readonly #rebuilding = new Map<string, Promise<Session>>();
  readonly #sweep = setInterval(() => this.evictIdle(), 60_000).unref();

  constructor(private readonly services: Services) {}

  get size(): number {
    return this.#live.size;
  }

  async begin(exchange: Exchange): Promise<void> {
    assertStorable(exchange.body);
    if (JSON.stringify(exchange.body).length > MAX_INITIALIZE_BYTES) {
      return sendRpcError(exchange.res, 413, 'The initialize request is larger than the limit of 64 KiB.');
    }
    const id = randomUUID();
    await storeSession(this.services, id, exchange.caller.principal, exchange.body);
    await this.#serve(await this.#open(id, exchange.caller), exchange);
  }

  async continue(id: string, exchange: Exchange): Promise<void> {
    const session = await this.#find(id, exchange.caller);
    return session ? this.#serve(session, exchange) : sendSessionNotFound(exchange.res);
  }

  evictIdle(): void {
    const idleSince = this.services.clock.now().getTime() - IDLE_MS;
    for (const session of this.#live.values()) {
      if (session.usedAt > idleSince && this.#live.size <= MAX_IN_MEMORY) return;
      if (session.busy === 0) void session.close();
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#sweep);
    await Promise.all([...this.#live.values()].map((session) => session.close()));
  }

  async #find(id: string, caller: Caller): Promise<Session | undefined> {
    const { principal } = caller;
    const now = this.services.clock.now().getTime();
    const live = this.#live.get(id);
    if (live && now - live.storedAt < STORE_USE_EVERY_MS) {
      return live.userId === principal.user.id && live.clientId === principal.client.id ? live : undefined;
    }
    const stored = await resumeSession(this.services, id, principal);
    if (!stored) return undefined;
    const session = this.#live.get(id) ?? (await this.#rebuildOnce(stored, caller));
    session.storedAt = now;
    return session;
  }

  #rebuildOnce(stored: StoredSession, caller: Caller): Promise<Session> {
    const rebuilding =
      this.#rebuilding.get(stored.id) ??
      this.#rebuild(stored, caller).finally(() => this.#rebuilding.delete(stored.id));
    this.#rebuilding.set(stored.id, rebuilding);
    return rebuilding;
  }

  /** Replays the handshake, which teaches the SDK the client's version and capabilities. */
  async #rebuild({ id, initialize }: StoredSession, caller: Caller): Promise<Session> {
    const session = await this.#open(id, caller);
    await session.transport.replay(initialize as JSONRPCRequest, caller);
    this.#markUsed(session);
    return session;
  }

  async #open(id: string, caller: Caller): Promise<Session> {
    const session = await Session.open(id, caller, () => this.#live.delete(id));
    session.storedAt = this.services.clock.now().getTime();
    return session;
  }

  #markUsed(session: Session): void {
    session.usedAt = this.services.clock.now().getTime();
    this.#live.delete(session.id);
    this.#live.set(session.id, session);
  }

  async #serve(session: Session, exchange: Exchange): Promise<void> {
    session.busy++;
    this.#markUsed(session);
    if (this.#live.size > MAX_IN_MEMORY) this.evictIdle();
    try {
      await session.serve(exchange);
    } finally {
      session.busy--;
    }
  }
}

export const sessions = perApp(
  (services) => new Sessions(services),
  (open) => open.close(),
);
