import type { ErrorCode } from '../../../core/error-codes.ts';
import { AppError } from '../../../core/errors.ts';

/** The error and its causes, outermost first. */
export function causesOf(error: unknown): Error[] {
  const chain: Error[] = [];
  for (let link = error; link instanceof Error && chain.length < 8; ) {
    chain.push(link);
    link = link.cause ?? (link as { data?: { cause?: unknown } }).data?.cause;
  }
  return chain;
}

/** Names who failed and the innermost cause, since fetch itself says only "fetch failed". */
export function outsideFailure(
  error: unknown,
  who: string,
  code: ErrorCode,
  timeoutMs: number,
  secrets: string[],
): AppError {
  const chain = causesOf(error) as (Error & { code?: unknown })[];
  const explained = chain.find((link) => link instanceof AppError);
  if (explained) return explained;
  const refusal = chain.find((link) => link.code === 'outbound_refused');
  if (refusal) return new AppError('outbound_refused', refusal.message);
  if (chain.some((link) => link.name === 'TimeoutError' || link.code === 'REQUEST_TIMEOUT')) {
    return new AppError('timeout', `${who} did not answer within ${timeoutMs / 1000} s.`, {
      fix: 'If it needs longer, raise the node\'s "timeout_seconds".',
    });
  }
  const cause = chain.at(-1);
  // Servers sometimes quote a rejected credential back.
  const reason = secrets
    .filter((secret) => secret.length >= 8)
    .reduce((text, secret) => text.replaceAll(secret, '[hidden]'), cause?.message || String(cause?.code ?? error));
  return new AppError(code, `${who} failed: ${reason.slice(0, 1000)}`);
}
