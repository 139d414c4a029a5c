export const NOTIFICATION_KINDS = ['done', 'failed', 'needs_input', 'reminder', 'info'] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** A POST to `url` does it. A GET shows a page with a button that does. */
export interface MessageAction {
  label: string;
  url: string;
}

/** What a channel carries. */
export interface Message {
  /** The same on every attempt, so that a receiver can drop a repeat. */
  id: string;
  kind: NotificationKind;
  /** One line. */
  title: string;
  body: string;
  /** The page of this server that the message is about. */
  url: string;
  actions?: MessageAction[];
  createdAt: Date;
}

/** For channels that have no buttons. */
export const linksOf = ({ url, actions = [] }: Message): string =>
  [url, ...actions.map((action) => `${action.label}: ${action.url}`)].join('\n');

/** `retry` may work later, `give_up` will not work for this message, `disable` for none. */
export type NextStep = 'retry' | 'give_up' | 'disable';

/** A failed attempt. Its message is stored and shown, so it never quotes the destination's URL. */
export class DeliveryError extends Error {
  override readonly name = 'DeliveryError';

  constructor(
    message: string,
    readonly verdict: NextStep,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}
