import { type JSONRPCMessage, ResourceNotFoundError, type ServerContext } from '@modelcontextprotocol/server';
import { assertStorable } from '../core/arguments.ts';
import { asCaller, type Caller } from './caller.ts';
import { type Exchange, isRequest } from './exchange.ts';
import { NodeTransport } from './node-transport.ts';
import { matchResource } from './resources.ts';
import { createServer } from './server.ts';
import { onSessionNews, tellSession } from './session-news.ts';
import { deleteSession, setSubscribed } from './session-store.ts';
import { serveWithoutSession } from './stateless.ts';

const MAX_URI_LENGTH = 1000;

function subscribe(
  id: string,
  request: ServerContext,
  uri: string,
  subscribed: boolean,
): Promise<Record<string, never>> {
  return asCaller(request, async (ctx, listing) => {
    assertStorable(uri);
    if (uri.length > MAX_URI_LENGTH || !matchResource(listing, uri)) throw new ResourceNotFoundError(uri);
    await setSubscribed(ctx, id, uri, subscribed);
    await tellSession(ctx, id, { kind: 'subscription', uri, subscribed });
    return {};
  });
}

/** One replica's copy of a 2025 session. */
export class Session {
  readonly transport = new NodeTransport();
  /** Requests in hand. A session with any is not evicted. */
  busy = 0;
  usedAt = 0;
  storedAt = 0;

  private constructor(
    readonly id: string,
    readonly userId: string,
    readonly clientId: string,
  ) {}

  static async open(id: string, { services, principal, listing }: Caller, onClose: () => void): Promise<Session> {
    const session = new Session(id, principal.user.id, principal.client.id);
    const server = createServer(listing.instructions);
    server.setRequestHandler('resources/subscribe', ({ params }, request) => subscribe(id, request, params.uri, true));
    server.setRequestHandler('resources/unsubscribe', ({ params }, request) =>
      subscribe(id, request, params.uri, false),
    );
    const stopListening = onSessionNews(services, id, (news) => {
      if (news.kind === 'ended') void session.close();
      else if (news.kind === 'message') session.transport.receive(news.message);
    });
    server.onclose = () => {
      stopListening();
      onClose();
    };
    await server.connect(session.transport);
    return session;
  }

  close(): Promise<void> {
    return this.transport.close();
  }

  async serve(exchange: Exchange): Promise<void> {
    const { req, res, body, caller } = exchange;
    res.setHeader('mcp-session-id', this.id);
    if (req.method === 'DELETE') {
      await deleteSession(caller.services, this.id);
      await tellSession(caller.services, this.id, { kind: 'ended' });
      return void res.writeHead(200).end();
    }
    if (isRequest(exchange)) return this.transport.call(exchange);
    // Answers and cancellations concern a call that may be running on another replica.
    for (const message of [body].flat() as JSONRPCMessage[]) {
      if (!('method' in message) || message.method === 'notifications/cancelled')
        await tellSession(caller.services, this.id, { kind: 'message', message });
    }
    // A batch is answered in one piece of JSON, so its calls can ask nothing and need no session.
    if (Array.isArray(body)) return serveWithoutSession(exchange);
    res.writeHead(202).end();
  }
}
