import type { ChannelDefinition, Target, Transports } from './channel-type.ts';
import { discord, slack } from './chat.ts';
import { email } from './email.ts';
import type { Message } from './message.ts';
import { ntfy } from './ntfy.ts';
import { webhook } from './webhook.ts';

const DEFINITIONS = { ntfy, slack, discord, webhook, email };

export type ChannelType = keyof typeof DEFINITIONS;
export const CHANNELS: Record<ChannelType, ChannelDefinition> = DEFINITIONS;
export const CHANNEL_TYPES = Object.keys(CHANNELS) as [ChannelType, ...ChannelType[]];

export type Destination = Target & { type: ChannelType };

export function readDestination(
  { type, url = '', secret = '' }: { type: ChannelType; url?: string; secret?: string },
  ownEmail: string,
): Destination {
  return { type, ...CHANNELS[type].read({ url, secret, ownEmail }) };
}

/** Enough to recognise a channel by, and nothing secret: even an ntfy topic works as a password. */
export const describeDestination = ({ url, address = '' }: Destination): string => (url ? new URL(url).host : address);

export const send = (transports: Transports, to: Destination, message: Message): Promise<void> =>
  CHANNELS[to.type].send(transports, to, message);
