import { randomBytes } from 'node:crypto';
import { clip } from '../../../core/text.ts';
import { type ChannelDefinition, invalidChannel, readUrl } from './channel-type.ts';
import type { Message, NotificationKind } from './message.ts';
import { isTemporary, type Post, post } from './post.ts';

/** From 4,096 bytes ntfy turns a message into an attachment. Escapes count too, as the JSON has its own limit. */
const MESSAGE_BYTES = 4095;
const jsonBytes = (text: string): number => Buffer.byteLength(JSON.stringify(text)) - 2;

/** ntfy draws these tags as emoji. Priority 4 vibrates for longer. */
const STYLES: Record<NotificationKind, { tags: string[]; priority: number }> = {
  done: { tags: ['white_check_mark'], priority: 3 },
  failed: { tags: ['x'], priority: 4 },
  needs_input: { tags: ['question'], priority: 4 },
  reminder: { tags: ['alarm_clock'], priority: 4 },
  info: { tags: [], priority: 3 },
};

const topicOf = (topicUrl: string): string => new URL(topicUrl).pathname.split('/').at(-1) ?? '';

/** Publishes as JSON to the server's root, which keeps the text out of the headers. */
function ntfyPost(topicUrl: string, token: string | undefined, { kind, title, body, url, actions }: Message): Post {
  const buttons = actions?.map((action) => ({ action: 'http', ...action, clear: true }));
  // ntfy replaces an empty message with the word "triggered".
  const text = body ? { title, message: clip(body, MESSAGE_BYTES, jsonBytes) } : { message: title };
  return {
    url: new URL('.', topicUrl).href,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify({ topic: topicOf(topicUrl), ...text, ...STYLES[kind], click: url, actions: buttons }),
    verdict: (status) => (isTemporary(status) ? 'retry' : 'give_up'),
  };
}

const EXAMPLE = 'https://ntfy.sh/your-topic';

export const ntfy: ChannelDefinition<{ url: string; token?: string }> = {
  name: 'ntfy',
  urlField: {
    label: 'Topic URL',
    placeholder: 'https://ntfy.sh/…',
    hint: () =>
      `Subscribe to the same topic in the ntfy app on your phone. Whoever knows the name can read the topic and press its buttons, so take a random one, such as https://ntfy.sh/mh-${randomBytes(10).toString('hex')}. Your own ntfy server works too.`,
  },
  secretField: { label: 'Access token (optional)', hint: () => 'Only for a protected topic. It starts with tk_.' },
  read({ url: typed, secret: token }): { url: string; token?: string } {
    const url = readUrl(typed, EXAMPLE, 'give an access token');
    url.pathname = url.pathname.replace(/\/+$/, '');
    if (!/^[\w-]{1,64}$/.test(topicOf(url.href))) {
      throw invalidChannel(
        'The URL does not end in an ntfy topic.',
        `A topic is up to 64 letters, digits, - or _, as in ${EXAMPLE}`,
      );
    }
    if (url.search) throw invalidChannel('The topic URL has a query.', 'Remove it. An access token has its own field.');
    if (!/^[!-~]*$/.test(token))
      throw invalidChannel('That is not an ntfy access token.', 'Paste only the tk_… value.');
    return { url: url.href, token: token || undefined };
  },
  send: ({ outbound }, { url, token }, message) => post(outbound, ntfyPost(url, token, message)),
};
