import { clip } from '../../../core/text.ts';
import type { Message, NotificationKind } from './message.ts';
import { isTemporary, type Post } from './post.ts';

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

export const topicOf = (topicUrl: string): string => new URL(topicUrl).pathname.split('/').at(-1) ?? '';

/** Publishes as JSON to the server's root, which keeps the text out of the headers. */
export function ntfyPost(topicUrl: string, token: string | undefined, { kind, title, body, url }: Message): Post {
  // ntfy replaces an empty message with the word "triggered".
  const text = body ? { title, message: clip(body, MESSAGE_BYTES, jsonBytes) } : { message: title };
  return {
    url: new URL('.', topicUrl).href,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: JSON.stringify({ topic: topicOf(topicUrl), ...text, ...STYLES[kind], click: url }),
    verdict: (status) => (isTemporary(status) ? 'retry' : 'give_up'),
  };
}
