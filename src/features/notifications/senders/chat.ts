import { clip } from '../../../core/text.ts';
import { type ChannelDefinition, readUrl } from './channel-type.ts';
import { linksOf, type Message, type NextStep } from './message.ts';
import { isTemporary, type Post, post } from './post.ts';

const SLACK_CHARACTERS = 3999;
const DISCORD_CHARACTERS = 2000;
const DISCORD_SUPPRESS_EMBEDS = 1 << 2;

function chatVerdict(status: number): NextStep {
  if (isTemporary(status)) return 'retry';
  // The webhook was deleted or its token reset. Discord bans addresses that keep calling one.
  return status === 401 || status === 404 || status === 410 ? 'disable' : 'give_up';
}

/** Title, body and links within the limit; only the text is ever cut. */
function compose(message: Message, limit: number, disarm: (text: string) => string): string {
  const [{ title, body }, links] = [message, linksOf(message)];
  const text = clip(body ? `${title}\n${body}` : title, limit - links.length - 1, (part) => disarm(part).length);
  return `${disarm(text)}\n${links}`;
}

/** Slack's mentions and disguised links all need angle brackets. */
const disarmSlack = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Discord has no switch for Markdown. Plain links stay whole, because a backslash would become part of them. */
const disarmDiscord = (text: string): string =>
  text.replace(/(https?:\/\/[\w./?&=%#:+~-]+)|[\\*_~`|<>#[\]]/g, (found, link) => link ?? `\\${found}`);

export function slackPost(url: string, message: Message): Post {
  const text = compose(message, SLACK_CHARACTERS, disarmSlack);
  return { url, body: JSON.stringify({ text, mrkdwn: false, unfurl_links: false }), verdict: chatVerdict };
}

export function discordPost(webhookUrl: string, message: Message): Post {
  const url = new URL(webhookUrl);
  // Without it Discord answers 204 even when the message was not saved.
  url.searchParams.set('wait', 'true');
  const content = compose(message, DISCORD_CHARACTERS, disarmDiscord);
  return {
    url: url.href,
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS }),
    verdict: chatVerdict,
  };
}

function chatChannel(
  name: string,
  placeholder: string,
  hint: string,
  compose: (url: string, message: Message) => Post,
): ChannelDefinition<{ url: string }> {
  return {
    name,
    urlField: { label: 'Webhook URL', placeholder, hint: () => hint },
    read: ({ url }) => ({ url: readUrl(url, placeholder).href }),
    send: ({ outbound }, { url }, message) => post(outbound, compose(url, message)),
  };
}

export const slack = chatChannel(
  'Slack',
  'https://hooks.slack.com/services/…',
  'In Slack, create an app, turn on Incoming Webhooks and add one for a channel.',
  slackPost,
);

export const discord = chatChannel(
  'Discord',
  'https://discord.com/api/webhooks/…',
  "In the channel's settings, open Integrations, then Webhooks, and copy the URL of a new one.",
  discordPost,
);
