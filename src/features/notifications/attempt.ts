import { eq } from 'drizzle-orm';
import type { Services } from '../../core/services.ts';
import { type Channel, channels } from './schema.ts';
import { type Destination, send } from './senders/index.ts';
import { DeliveryError, type Message } from './senders/message.ts';

const bindingFor = (userId: string): string => `channel:${userId}`;

export function sealDestination({ secrets }: Services, userId: string, destination: Destination): Promise<string> {
  return secrets.encrypt(bindingFor(userId), JSON.stringify(destination));
}

export async function openDestination({ secrets }: Services, channel: Channel): Promise<Destination> {
  return JSON.parse(await secrets.decrypt(bindingFor(channel.userId), channel.destinationEncrypted));
}

/** Sends once, and gives the failure if there is one. Never call it inside a transaction. */
export async function attempt(services: Services, to: Channel, message: Message): Promise<DeliveryError | undefined> {
  try {
    await send(services, await openDestination(services, to), message);
    return undefined;
  } catch (error) {
    if (!(error instanceof DeliveryError)) throw error;
    services.log.warn({ user: to.userId, channel: to.id, verdict: error.verdict }, 'notification not delivered');
    return error;
  }
}

export async function recordHealth({ db, clock }: Services, channelId: string, failure?: DeliveryError): Promise<void> {
  const health = failure
    ? { lastError: failure.message, disabledAt: failure.verdict === 'disable' ? clock.now() : undefined }
    : { lastError: null, disabledAt: null, lastSentAt: clock.now() };
  await db.update(channels).set(health).where(eq(channels.id, channelId));
}
