import { randomUUID } from 'node:crypto';
import {
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';

/**
 * Several replicas may hold one session, and each would number its questions from 0. This gives the
 * questions ids of their own, so that an answer can be passed to all and be taken only by the one that asked.
 */
export class SessionTransport extends WebStandardStreamableHTTPServerTransport {
  readonly #questions = new Map<RequestId | undefined, RequestId>();

  override send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if (!('method' in message && 'id' in message)) return super.send(message, options);
    const id = randomUUID();
    this.#questions.set(id, message.id);
    return super.send({ ...message, id }, options);
  }

  /** Takes a client's answer or cancellation, wherever it arrived. */
  receive(message: JSONRPCMessage): void {
    if ('method' in message) {
      this.onmessage?.(message);
      return;
    }
    const id = this.#questions.get(message.id);
    if (this.#questions.delete(message.id)) this.onmessage?.({ ...message, id } as JSONRPCMessage);
  }
}
