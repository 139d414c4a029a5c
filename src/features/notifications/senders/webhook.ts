import { createHmac, randomBytes } from 'node:crypto';
import { type ChannelDefinition, invalidChannel, readUrl } from './channel-type.ts';
import type { Message } from './message.ts';
import { type Post, post } from './post.ts';

const PREFIX = 'whsec_';

const newSigningSecret = (): string => PREFIX + randomBytes(32).toString('base64');

const keyOf = (secret: string): Buffer => Buffer.from(secret.slice(PREFIX.length), 'base64');

function isSigningSecret(secret: string): boolean {
  return /^whsec_[A-Za-z\d+/]+={0,2}$/.test(secret) && keyOf(secret).length >= 24 && keyOf(secret).length <= 64;
}

/** A request as the Standard Webhooks specification lays it out. */
function webhookPost(url: string, secret: string, message: Message): Post {
  const { id, kind, createdAt, ...text } = message;
  const body = JSON.stringify({ type: `notification.${kind}`, timestamp: createdAt, data: { id, kind, ...text } });
  // Receivers compare it with their own clocks, so this is the real time.
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', keyOf(secret)).update(`${id}.${timestamp}.${body}`).digest('base64');
  return {
    url,
    body,
    headers: { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` },
    verdict: (status) => (status === 410 ? 'disable' : 'retry'),
  };
}

const EXAMPLE = 'https://example.com/hooks/minutehand';

export const webhook: ChannelDefinition<{ url: string; secret: string }> = {
  name: 'Webhook',
  urlField: {
    label: 'Endpoint URL',
    placeholder: EXAMPLE,
    hint: () => 'Receives JSON, signed as the Standard Webhooks specification says.',
  },
  secretField: {
    label: 'Signing secret (optional)',
    hint: () => 'Leave it empty to have one made. It starts with whsec_.',
  },
  read({ url, secret }): { url: string; secret: string } {
    const { href } = readUrl(url, EXAMPLE);
    if (secret && !isSigningSecret(secret)) {
      throw invalidChannel(
        'The signing secret is not whsec_ followed by 24 to 64 bytes in base64.',
        'Leave it empty to have one made.',
      );
    }
    return { url: href, secret: secret || newSigningSecret() };
  },
  send: ({ outbound }, { url, secret }, message) => post(outbound, webhookPost(url, secret, message)),
};
