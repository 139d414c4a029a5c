import { AppError } from '../../core/errors.ts';
import type { Destination } from './senders/index.ts';
import type { ChannelType } from './senders/message.ts';
import { topicOf } from './senders/ntfy.ts';
import { isSigningSecret, newSigningSecret } from './senders/webhook.ts';

const EXAMPLES = {
  ntfy: 'https://ntfy.sh/your-topic',
  slack: 'https://hooks.slack.com/services/…',
  discord: 'https://discord.com/api/webhooks/…',
  webhook: 'https://example.com/hooks/minutehand',
};

const invalid = (cause: string, fix: string): AppError => new AppError('invalid_channel', cause, { fix });

function readUrl(type: keyof typeof EXAMPLES, typed: string): URL {
  // The ntfy apps show a subscription as "ntfy.sh/topic".
  const text = /^[\w-]+(\.[\w-]+)+(:\d+)?\//.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    throw invalid('That is not a web URL.', `Paste the whole URL, such as ${EXAMPLES[type]}`);
  }
  const url = new URL(text);
  if (url.username || url.password) {
    const instead = type === 'ntfy' ? 'give an access token' : 'let the receiver check the URL or the signature';
    throw invalid('The URL holds a user name or password.', `Remove them, and ${instead} instead.`);
  }
  return url;
}

function readNtfy(url: URL, token: string): Destination {
  url.pathname = url.pathname.replace(/\/+$/, '');
  if (!/^[\w-]{1,64}$/.test(topicOf(url.href))) {
    throw invalid(
      'The URL does not end in an ntfy topic.',
      `A topic is up to 64 letters, digits, - or _, as in ${EXAMPLES.ntfy}`,
    );
  }
  if (url.search) throw invalid('The topic URL has a query.', 'Remove it. An access token has its own field.');
  if (!/^[!-~]*$/.test(token)) throw invalid('That is not an ntfy access token.', 'Paste only the tk_… value.');
  return { type: 'ntfy', url: url.href, token: token || undefined };
}

/** Turns what a person typed into a destination. Email goes only to their own address, so nobody can relay spam. */
export function readDestination(
  { type, url = '', secret = '' }: { type: ChannelType; url?: string; secret?: string },
  ownEmail: string,
): Destination {
  if (type === 'email') return { type, address: ownEmail };
  const target = readUrl(type, url);
  if (type === 'ntfy') return readNtfy(target, secret);
  if (type !== 'webhook') return { type, url: target.href };
  if (secret && !isSigningSecret(secret)) {
    throw invalid(
      'The signing secret is not whsec_ followed by 24 to 64 bytes in base64.',
      'Leave it empty to have one made.',
    );
  }
  return { type, url: target.href, secret: secret || newSigningSecret() };
}

/** Enough to recognise a channel by, and nothing secret: even an ntfy topic works as a password. */
export function describeDestination(destination: Destination): string {
  return destination.type === 'email' ? destination.address : new URL(destination.url).host;
}
