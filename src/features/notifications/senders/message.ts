export const CHANNEL_TYPES = ['ntfy', 'slack', 'discord', 'webhook', 'email'] as const;
export type ChannelType = (typeof CHANNEL_TYPES)[number];

export const NOTIFICATION_KINDS = ['done', 'failed', 'needs_input', 'reminder', 'info'] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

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
  createdAt: Date;
}

/** `retry` may work later, `give_up` will not work for this message, `disable` for none. */
export type Verdict = 'retry' | 'give_up' | 'disable';

/** A failed attempt. Its message is stored and shown, so it never quotes the destination's URL. */
export class DeliveryError extends Error {
  override readonly name = 'DeliveryError';

  constructor(
    message: string,
    readonly verdict: Verdict,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}
