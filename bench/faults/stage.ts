import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { invoke } from '../../src/core/invoke.ts';
import { addChannel } from '../../src/features/notifications/index.ts';
import { type Operator, openOperator } from '../../test/replicas/operator.ts';
import type { Data } from '../../test/support/client.ts';
import { startServer } from '../../test/support/process.ts';
import { createStorage } from '../../test/support/storage.ts';

const USERS = 4;

/** A webhook channel's far end. It counts a message as received only when it answers it with 200. */
export async function startReceiver() {
  const receiver = {
    /** The `webhook-id` of each delivery, by the message's text. */
    received: new Map<string, string[]>(),
    onMessage: undefined as ((message: Data) => void) | undefined,
    misbehave: undefined as ((response: ServerResponse) => unknown) | undefined,
  };
  const server = createServer(async (request, response) => {
    const message: Data = await json(request).catch(() => undefined);
    if (receiver.misbehave) return receiver.misbehave(response);
    if (message) {
      receiver.onMessage?.(message.data);
      const { body } = message.data;
      receiver.received.set(body, [...(receiver.received.get(body) ?? []), String(request.headers['webhook-id'])]);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  });
}

interface StageOptions {
  env?: Record<string, string>;
  /** Runs before the server starts, while the embedded database is free. */
  prepare?(operator: Operator, receiverUrl: string): Promise<void>;
}

/** A server process on a database of its own, with users who each have a webhook channel. */
export async function startStage({ env: extra, prepare }: StageOptions = {}) {
  const storage = extra?.DATABASE_URL || extra?.DATA_DIR ? undefined : await createStorage();
  const env = { ...storage?.env, OUTBOUND_ALLOW: '127.0.0.1', RATE_LIMIT_PER_MINUTE: '1000000', ...extra };
  const receiver = await startReceiver();
  const operator = await openOperator(env);
  const tokens: string[] = [];
  while (tokens.length < USERS) {
    const { token, ctx } = await operator.newUser();
    await invoke(addChannel, { type: 'webhook', url: receiver.url }, ctx);
    tokens.push(token);
  }
  await prepare?.(operator, receiver.url);
  await operator.close();
  const stage = {
    tokens,
    receiver,
    server: await startServer(env),
    async remove() {
      await stage.server.stop('SIGKILL');
      receiver.stop();
      await storage?.remove();
    },
  };
  return stage;
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
