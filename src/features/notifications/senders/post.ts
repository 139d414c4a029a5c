import { STATUS_CODES } from 'node:http';
import { type Outbound, OutboundRefusedError } from '../../../platform/outbound/index.ts';
import { DeliveryError, type NextStep } from './message.ts';

export const SEND_TIMEOUT_MS = 15_000;

export interface Post {
  url: string;
  body: string;
  headers?: Record<string, string>;
  /** What a status outside 2xx means to this service. */
  verdict(status: number): NextStep;
}

export const isTemporary = (status: number): boolean => status >= 500 || status === 408 || status === 429;

function adviceFor(status: number): string {
  if (status < 400) return ' Redirects are not followed: add the channel with its final URL.';
  if (status === 401 || status === 403) return ' Check the token and its permissions.';
  return status === 404 || status === 410 ? ' Check that the URL is whole and still in use.' : '';
}

/** The header holds seconds or a date (RFC 9110). */
function retryAfterSeconds(header: string | null): number {
  const seconds = Number(header) || (Date.parse(header ?? '') - Date.now()) / 1000;
  return seconds > 0 ? Math.ceil(seconds) : 0;
}

function unreachable(error: unknown): DeliveryError {
  if (error instanceof OutboundRefusedError) return new DeliveryError(error.message, 'give_up');
  const { name, cause } = error as Error & { cause?: { code?: string } };
  if (name === 'TimeoutError') return new DeliveryError(`No answer within ${SEND_TIMEOUT_MS / 1000} seconds.`, 'retry');
  return new DeliveryError(`The destination could not be reached${cause?.code ? ` (${cause.code})` : ''}.`, 'retry');
}

/** Posts JSON through the guard. The answer's body is never read: it may echo the secret URL or have no end. */
export async function post(outbound: Outbound, { url, body, headers, verdict }: Post): Promise<void> {
  let response: Response;
  try {
    response = await outbound.fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'user-agent': 'Minutehand', ...headers },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
  } catch (error) {
    throw unreachable(error);
  }
  // The status is the whole answer, so a body that breaks off changes nothing.
  await response.body?.cancel().catch(() => {});
  if (response.ok) return;
  const { status } = response;
  throw new DeliveryError(
    `The destination answered ${status} ${STATUS_CODES[status] ?? 'Error'}.${adviceFor(status)}`,
    verdict(status),
    retryAfterSeconds(response.headers.get('retry-after')),
  );
}
