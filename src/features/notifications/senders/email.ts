import { DeliveryError, type Message } from './message.ts';
import { SEND_TIMEOUT_MS } from './post.ts';

export interface Smtp {
  url: string;
  from: string;
}

/** The operator chose the mail server, so it does not pass the outbound guard. */
export async function sendEmail(smtp: Smtp | undefined, address: string, message: Message): Promise<void> {
  if (!smtp) throw new DeliveryError('This server no longer sends email. Ask the operator to set SMTP_URL.', 'give_up');
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: SEND_TIMEOUT_MS,
    greetingTimeout: SEND_TIMEOUT_MS,
    socketTimeout: SEND_TIMEOUT_MS,
  });
  try {
    await transport.sendMail({
      from: smtp.from,
      to: { name: '', address },
      subject: message.title,
      text: `${message.body || message.title}\n\n${message.url}\n`,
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
