import { createHmac, randomBytes } from 'node:crypto';
import type { Message } from './message.ts';
import type { Post } from './post.ts';

const PREFIX = 'whsec_';

export const newSigningSecret = (): string => PREFIX + randomBytes(32).toString('base64');

const keyOf = (secret: string): Buffer => Buffer.from(secret.slice(PREFIX.length), 'base64');

export function isSigningSecret(secret: string): boolean {
  return /^whsec_[A-Za-z\d+/]+={0,2}$/.test(secret) && keyOf(secret).length >= 24 && keyOf(secret).length <= 64;
}

/** A request as the Standard Webhooks specification lays it out. */
export function webhookPost(url: string, secret: string, message: Message, now: Date): Post {
  const { id, kind, createdAt, ...text } = message;
  const body = JSON.stringify({ type: `notification.${kind}`, timestamp: createdAt, data: { id, kind, ...text } });
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const signature = createHmac('sha256', keyOf(secret)).update(`${id}.${timestamp}.${body}`).digest('base64');
  return {
    url,
    body,
    headers: { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` },
    verdict: (status) => (status === 410 ? 'disable' : 'retry'),
  };
}
