import type { ChannelDefinition, Transports } from './channel-type.ts';
import { DeliveryError, linksOf, type Message } from './message.ts';
import { SEND_TIMEOUT_MS } from './post.ts';

/** The operator chose the mail server, so it does not pass the outbound guard. */
async function sendEmail({ config }: Transports, { address }: { address: string }, message: Message): Promise<void> {
  if (!config.SMTP_URL || !config.SMTP_FROM)
    throw new DeliveryError('This server no longer sends email. Ask the operator to set SMTP_URL.', 'give_up');
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url: config.SMTP_URL,
    connectionTimeout: SEND_TIMEOUT_MS,
    greetingTimeout: SEND_TIMEOUT_MS,
    socketTimeout: SEND_TIMEOUT_MS,
  });
  try {
    await transport.sendMail({
      from: config.SMTP_FROM,
      to: { name: '', address },
      subject: message.title,
      text: `${message.body || message.title}\n\n${linksOf(message)}\n`,
      messageId: `<${message.id}@${new URL(message.url).hostname}>`,
      // Keeps out-of-office replies away (RFC 3834).
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    // The error's own text can name the operator's mail server and account.
    const { code = 'no code', responseCode = 0 } = error as { code?: string; responseCode?: number };
    throw new DeliveryError(
      `The mail server did not take the message (${responseCode || code}). If this lasts, tell the operator.`,
      responseCode >= 500 ? 'give_up' : 'retry',
    );
  } finally {
    transport.close();
  }
}

export const email: ChannelDefinition<{ address: string }> = {
  name: 'Email',
  steps: 6,
  unavailable: ({ SMTP_URL }) =>
    SMTP_URL ? undefined : 'This server sends no email. Its operator can set SMTP_URL and SMTP_FROM.',
  // Only to the person's own address, so that nobody can relay spam.
  read: ({ ownEmail }) => ({ address: ownEmail }),
  send: sendEmail,
};
