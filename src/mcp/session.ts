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
import { answerWith, type Exchange } from './exchange.ts';
import { superviseStream } from './long-streams.ts';
import { matchResource } from './resources.ts';
import { createServer } from './server.ts';
import { deleteSession, setSubscribed } from './session-store.ts';
import { SessionTransport } from './session-transport.ts';

const MAX_URI_LENGTH = 1000;

/** What the replicas that hold a session tell each other. */
type News = { ended: true } | { uri: string; subscribed: boolean } | { message: JSONRPCMessage };

/** Answers and cancellations concern a call that may be running on another replica. */
function concernsAnotherCall(body: unknown): body is JSONRPCMessage {
  const { method, id } = (body ?? {}) as { method?: string; id?: unknown };
  return method === 'notifications/cancelled' || (method === undefined && id !== undefined);
}

/** One replica's copy of a 2025 session. */
export class Session {
  readonly transport: SessionTransport;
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
    this.transport = new SessionTransport({ sessionIdGenerator: () => id });
    this.#server = createServer(listing);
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
    if (req.method === 'DELETE') {
      await deleteSession(this.#services, this.id);
      await this.#tell({ ended: true });
      return void res.writeHead(200).end();
    }
    if (concernsAnotherCall(body)) {
      await this.#tell({ message: body });
      return void res.writeHead(202).end();
    }
    if (req.method === 'GET') this.#notifyOn(exchange);
    await answerWith(exchange, (request, options) => this.transport.handleRequest(request, options));
  }

  #notifyOn(exchange: Exchange): void {
    // A client that reconnects cannot know that its old stream still looks open here.
    this.transport.closeStandaloneSSEStream();
    superviseStream(exchange, () => this.transport.closeStandaloneSSEStream());
    const stop = onChanges(exchange.caller, (event) => {
      if (event.kind !== 'resource_updated') this.#server.sendToolListChanged().catch(() => {});
      else if (this.#subscriptions.has(event.uri)) this.#server.sendResourceUpdated({ uri: event.uri }).catch(() => {});
    });
    exchange.res.once('close', stop);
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
