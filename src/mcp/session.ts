import {
  type JSONRPCMessage,
  ResourceNotFoundError,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { assertStorable } from '../core/arguments.ts';
import type { Services } from '../core/services.ts';
import { asCaller, type Caller } from './caller.ts';
import { onChanges } from './changes.ts';
import { type Exchange, isRequest, methodOf } from './exchange.ts';
import { superviseStream } from './long-streams.ts';
import { NodeTransport } from './node-transport.ts';
import { matchResource } from './resources.ts';
import { createServer } from './server.ts';
import { deleteSession, setSubscribed } from './session-store.ts';
import { keepAlive, writeEvent } from './wire.ts';

const MAX_URI_LENGTH = 1000;

/** What the replicas that hold a session tell each other. */
type News = { ended: true } | { uri: string; subscribed: boolean } | { message: JSONRPCMessage };

/** One replica's copy of a 2025 session. */
export class Session {
  readonly transport = new NodeTransport();
  readonly userId: string;
  readonly clientId: string;
  /** Requests and streams in hand. A session with any is not evicted. */
  busy = 0;
  usedAt = 0;
  storedAt = 0;
  readonly #services: Services;
  readonly #server: Server;
  readonly #subscriptions: Set<string>;

  constructor(
    readonly id: string,
    { services, principal, listing }: Caller,
    subscriptions: readonly string[],
  ) {
    this.#services = services;
    this.userId = principal.user.id;
    this.clientId = principal.client.id;
    this.#subscriptions = new Set(subscriptions);
    this.#server = createServer(listing.instructions);
    this.#server.setRequestHandler('resources/subscribe', ({ params }, request) =>
      this.#subscribe(request, params.uri, true),
    );
    this.#server.setRequestHandler('resources/unsubscribe', ({ params }, request) =>
      this.#subscribe(request, params.uri, false),
    );
  }

  async open(onClose: () => void): Promise<void> {
    const stopListening = this.#services.signals.on(`session:${this.id}`, (news) => this.#hear(JSON.parse(news)));
    this.#server.onclose = () => {
      stopListening();
      onClose();
    };
    await this.#server.connect(this.transport);
  }

  close(): Promise<void> {
    return this.#server.close();
  }

  async serve(exchange: Exchange): Promise<void> {
    const { req, res, body } = exchange;
    res.setHeader('mcp-session-id', this.id);
    if (req.method === 'GET') return this.#streamNotifications(exchange);
    if (req.method === 'DELETE') {
      await deleteSession(this.#services, this.id);
      await this.#tell({ ended: true });
      return void res.writeHead(200).end();
    }
    if (isRequest(exchange)) return this.transport.call(exchange);
    // Answers and cancellations concern a call that may be running on another replica.
    const method = methodOf(exchange);
    if (method === undefined || method === 'notifications/cancelled')
      await this.#tell({ message: body as JSONRPCMessage });
    res.writeHead(202).end();
  }

  async #streamNotifications(exchange: Exchange): Promise<void> {
    const { res, caller } = exchange;
    if (res.closed) return;
    // A client that reconnects cannot know that its old stream still looks open here.
    this.transport.notifications?.end();
    this.transport.notifications = res;
    writeEvent(res);
    const timer = keepAlive(res);
    superviseStream(exchange, () => res.end());
    const stop = onChanges(caller, (event) => {
      if (event.kind !== 'resource_updated') void this.#server.sendToolListChanged();
      else if (this.#subscriptions.has(event.uri)) void this.#server.sendResourceUpdated({ uri: event.uri });
    });
    await new Promise((resolve) => res.on('close', resolve));
    stop();
    clearInterval(timer);
    if (this.transport.notifications === res) this.transport.notifications = undefined;
  }

  #subscribe(request: ServerContext, uri: string, subscribed: boolean): Promise<Record<string, never>> {
    return asCaller(request, async (ctx, listing) => {
      assertStorable(uri);
      if (uri.length > MAX_URI_LENGTH || !matchResource(listing, uri)) throw new ResourceNotFoundError(uri);
      await setSubscribed(ctx, this.id, uri, subscribed);
      await this.#tell({ uri, subscribed });
      return {};
    });
  }

  #tell(news: News): Promise<void> {
    return this.#services.signals.send(`session:${this.id}`, JSON.stringify(news));
  }

  #hear(news: News): void {
    if ('ended' in news) void this.close();
    else if ('message' in news) this.transport.receive(news.message);
    else if (news.subscribed) this.#subscriptions.add(news.uri);
    else this.#subscriptions.delete(news.uri);
  }
}
