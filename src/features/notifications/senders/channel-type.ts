import { AppError } from '../../../core/errors.ts';
import type { Config } from '../../../platform/config.ts';
import type { Outbound } from '../../../platform/outbound/index.ts';
import type { Message } from './message.ts';

/** Where a channel leads. Whoever knows this can post there, so it is stored encrypted. */
export interface Target {
  url?: string;
  address?: string;
  token?: string;
  /** Shown to the person once, for the receiver. */
  secret?: string;
}

interface FormField {
  label: string;
  placeholder?: string;
  hint(): string;
}

export interface Transports {
  outbound: Outbound;
  config: Pick<Config, 'SMTP_URL' | 'SMTP_FROM'>;
}

/** All that is particular to one kind of channel: its form, its check and its sending. */
export interface ChannelDefinition<Own extends Target = Target> {
  name: string;
  urlField?: FormField;
  secretField?: FormField;
  /** Why this server cannot have such a channel. */
  unavailable?(config: Transports['config']): string | undefined;
  /** How many of the send's steps may each take the whole time limit. By default one. */
  steps?: number;
  read(typed: { url: string; secret: string; ownEmail: string }): Own;
  /** Makes one attempt, and throws `DeliveryError` when it fails. */
  send(transports: Transports, to: Own, message: Message): Promise<void>;
}

export const invalidChannel = (cause: string, fix: string): AppError => new AppError('invalid_channel', cause, { fix });

export function readUrl(
  typed: string,
  example: string,
  instead = 'let the receiver check the URL or the signature',
): URL {
  // The ntfy apps show a subscription as "ntfy.sh/topic".
  const text = /^[\w-]+(\.[\w-]+)+(:\d+)?\//.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    throw invalidChannel('That is not a web URL.', `Paste the whole URL, such as ${example}`);
  }
  const url = new URL(text);
  if (url.username || url.password) {
    throw invalidChannel('The URL holds a user name or password.', `Remove them, and ${instead} instead.`);
  }
  return url;
}
