import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type {
  JSONRPCMessage,
  JSONRPCNotification,
  JSONRPCRequest,
  RequestId,
  Transport,
  TransportSendOptions,
} from '@modelcontextprotocol/server';
import { type Caller, toAuthInfo } from './caller.ts';
import { acceptsStream, type Exchange } from './exchange.ts';
import { keepAlive, sendJson, writeEvent } from './wire.ts';

interface Call {
  /** The id that the client gave. */
  id: RequestId;
  /** Absent when a stored request is replayed. */
  res?: ServerResponse;
  streams: boolean;
  done(): void;
}

/**
 * Carries messages between HTTP responses and one long-lived SDK `Server`. The SDK's own transports build web
 * streams for each request, which cost more than the rest of a call.
 */
export class NodeTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: Transport['onclose'];
  /** By ids of our own, because different clients use the same ones. */
  readonly #calls = new Map<RequestId | undefined, Call>();
  /** Each replica that holds a session would number its questions from 0. Unique ids let only the asker take an answer. */
  readonly #questions = new Map<RequestId | undefined, RequestId>();
  #lastId = 0;

  async start(): Promise<void> {}

  async close(): Promise<void> {
    for (const call of this.#calls.values()) this.#abandon(call);
    this.onclose?.();
  }

  /** Resolves when the request has been answered or cancelled. A client that hangs up cancels it. */
  call({ req, res, body, caller }: Exchange): Promise<void> {
    return new Promise((done) => {
      if (res.closed) return done();
      const streams = acceptsStream(req);
      const timer = streams ? keepAlive(res) : undefined;
      const ownId = this.#dispatch(body as JSONRPCRequest, caller, { res, streams, done });
      res.on('close', () => {
        clearInterval(timer);
        this.#cancel(ownId);
      });
    });
  }

  /** Has the server handle a request whose answer nobody waits for. */
  replay(request: JSONRPCRequest, caller: Caller): Promise<void> {
    return new Promise((done) => this.#dispatch(request, caller, { streams: false, done }));
  }

  /** Takes a session's answer to a question, or its cancellation of a call, whichever replica it reached. */
  receive(message: JSONRPCMessage): void {
    if ('method' in message) {
      for (const [ownId, call] of this.#calls) if (call.id === message.params?.requestId) this.#cancel(ownId);
      return;
    }
    const id = this.#questions.get(message.id);
    if (this.#questions.delete(message.id)) this.onmessage?.({ ...message, id } as JSONRPCMessage);
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!('method' in message)) return this.#answer(message);
    const call = this.#calls.get(options?.relatedRequestId);
    const stream = call?.streams && call.res;
    if (!('id' in message)) return stream ? writeEvent(stream, this.#asClientKnowsIt(message)) : undefined;
    if (!stream) throw new Error('The client accepts no stream, so it cannot be asked.');
    const id = randomUUID();
    this.#questions.set(id, message.id);
    stream.on('close', () => this.#questions.delete(id));
    writeEvent(stream, { ...message, id });
  }

  /** A question that timed out is withdrawn under the id that it was asked with. */
  #asClientKnowsIt(notification: JSONRPCNotification): JSONRPCNotification {
    if (notification.method !== 'notifications/cancelled') return notification;
    const [requestId] = [...this.#questions].find(([, id]) => id === notification.params?.requestId) ?? [];
    return { ...notification, params: { ...notification.params, requestId } };
  }

  #dispatch(request: JSONRPCRequest, caller: Caller, { res, streams, done }: Omit<Call, 'id'>): number {
    const ownId = ++this.#lastId;
    this.#calls.set(ownId, { id: request.id, res, streams, done });
    this.onmessage?.({ ...request, id: ownId }, { authInfo: toAuthInfo(caller) });
    return ownId;
  }

  #answer(response: JSONRPCMessage & { id?: RequestId }): void {
    const call = this.#calls.get(response.id);
    if (!call) return;
    this.#calls.delete(response.id);
    const [{ res }, answer] = [call, { ...response, id: call.id }];
    if (res?.headersSent) {
      writeEvent(res, answer);
      res.end();
    } else if (res) {
      sendJson(res, answer);
    }
    call.done();
  }

  #cancel(ownId: RequestId | undefined): void {
    const call = this.#calls.get(ownId);
    if (!call) return;
    this.#calls.delete(ownId);
    this.onmessage?.({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: ownId } });
    this.#abandon(call);
  }

  /** A cancelled call gets no answer: its stream just ends. */
  #abandon({ res, done }: Call): void {
    if (res) writeEvent(res);
    res?.end();
    done();
  }
}
