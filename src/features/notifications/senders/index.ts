import type { Outbound } from '../../../platform/outbound/index.ts';
import { discordPost, slackPost } from './chat.ts';
import { type Smtp, sendEmail } from './email.ts';
import type { Message } from './message.ts';
import { ntfyPost } from './ntfy.ts';
import { post } from './post.ts';
import { webhookPost } from './webhook.ts';

/** Where a channel leads. Whoever knows this can post there, so it is stored encrypted. */
export type Destination =
  | { type: 'ntfy'; url: string; token?: string }
  | { type: 'slack' | 'discord'; url: string }
  | { type: 'webhook'; url: string; secret: string }
  | { type: 'email'; address: string };

export interface Transports {
  outbound: Outbound;
  smtp: Smtp | undefined;
}

/** Makes one attempt, and throws `DeliveryError` when it fails. */
export function send({ outbound, smtp }: Transports, to: Destination, message: Message): Promise<void> {
  // Receivers compare timestamps with their own clocks, so this is the real time.
  const now = new Date();
  switch (to.type) {
    case 'ntfy':
      return post(outbound, now, ntfyPost(to.url, to.token, message));
    case 'slack':
      return post(outbound, now, slackPost(to.url, message));
    case 'discord':
      return post(outbound, now, discordPost(to.url, message));
    case 'webhook':
      return post(outbound, now, webhookPost(to.url, to.secret, message, now));
    case 'email':
      return sendEmail(smtp, to.address, message);
  }
}
