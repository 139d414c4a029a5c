import { z } from 'zod';
import { AppError } from '../../../core/errors.ts';

const tryAgain = 'No link was lost. Try again in a minute.';

export const GONE = 'It may have been deleted in Google Tasks. Reload the page.';

const failures = {
  google_unavailable: ['Google is not working at the moment', tryAgain],
  google_timeout: ['Google did not answer in time', tryAgain],
  google_rate_limited: ['Google is limiting how fast this server may call it', tryAgain],
  google_daily_limit: [
    'The daily Google Tasks quota of this whole server is spent',
    'It renews at midnight Pacific time. The operator can ask Google for more.',
  ],
  google_api_disabled: [
    'The Google Tasks API is switched off for this server',
    'Ask the operator to enable it in the Google Cloud console.',
  ],
  google_client_rejected: [
    'Google rejected the OAuth client of this server',
    'Ask the operator to check GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET.',
  ],
  google_token_rejected: ['Google rejected a token that it had just issued', tryAgain],
  google_grant_revoked: ['Google no longer accepts this authorization', 'Go through Google’s consent page again.'],
  google_permission_missing: ['Google has not granted access to Tasks', 'Link Google again and tick Tasks.'],
  google_not_found: [
    'Google has no such task or list',
    { tool: 'List the tasks again to see the current ids.', page: GONE },
  ],
  google_refused: ['Google refused the request', 'Nothing was changed by it.'],
} as const;

export type FailureCode = keyof typeof failures;

/** A failed call to Google. It never keeps the library's error, which holds tokens. */
export class GoogleFailure extends AppError {
  constructor(
    override readonly code: FailureCode,
    detail?: string,
    readonly retryAfterMs = 0,
  ) {
    const [cause, fix] = failures[code];
    super(code, detail ? `${cause} (${detail}).` : `${cause}.`, { fix });
  }
}

export function failedWith(error: unknown, ...codes: FailureCode[]): error is GoogleFailure {
  return error instanceof GoogleFailure && codes.includes(error.code);
}

/** For `.catch`: a missing task or list becomes `undefined`. */
export function unlessMissing(error: unknown): undefined {
  if (!failedWith(error, 'google_not_found')) throw error;
}

/** The parts of the client libraries' errors that are safe to read. */
interface LibraryError {
  response?: { status: number; data?: unknown; headers: Headers };
  config?: { signal?: AbortSignal };
}

const apiErrorBody = z.object({
  error: z.object({ message: z.string().default(''), errors: z.array(z.object({ reason: z.string() })).catch([]) }),
});
const oauthErrorBody = z.object({ error: z.string() });

const codeOfReason = new Map<string | undefined, FailureCode>([
  ['insufficientPermissions', 'google_permission_missing'],
  ['accessNotConfigured', 'google_api_disabled'],
  ['rateLimitExceeded', 'google_rate_limited'],
  ['userRateLimitExceeded', 'google_rate_limited'],
  ['quotaExceeded', 'google_rate_limited'],
  ['dailyLimitExceeded', 'google_daily_limit'],
]);

export function tasksFailure(error: unknown): GoogleFailure {
  const { response } = error as LibraryError;
  if (!response) return silence(error);
  const { status } = response;
  const body = apiErrorBody.safeParse(response.data).data?.error;
  const code = codeOfReason.get(body?.errors[0]?.reason) ?? codeOfStatus(status, body?.message);
  // Only the message tells a spent day from a busy minute: "… limit 'Queries per day' of service …".
  if (code === 'google_rate_limited' && /per day/i.test(body?.message ?? ''))
    return new GoogleFailure('google_daily_limit');
  const retryAfterMs = Number(response.headers.get('retry-after')) * 1000 || 0;
  if (code === 'google_refused') return new GoogleFailure(code, body?.message.slice(0, 300).replace(/\.$/, ''));
  return new GoogleFailure(code, code === 'google_unavailable' ? `HTTP ${status}` : undefined, retryAfterMs);
}

function codeOfStatus(status: number, message: string | undefined): FailureCode {
  if (status === 401) return 'google_token_rejected';
  if (status === 429) return 'google_rate_limited';
  // An error without Google's body comes from something in between, and says nothing about the task.
  if (status >= 500 || message === undefined) return 'google_unavailable';
  if (status === 404 || (status === 400 && /invalid task (list )?id/i.test(message))) return 'google_not_found';
  return 'google_refused';
}

export function oauthFailure(error: unknown): GoogleFailure {
  const { response } = error as LibraryError;
  if (!response) return silence(error);
  const reason = response.status < 500 ? oauthErrorBody.safeParse(response.data).data?.error : undefined;
  if (reason === 'invalid_grant' || reason === 'admin_policy_enforced')
    return new GoogleFailure('google_grant_revoked');
  if (reason?.endsWith('_client')) return new GoogleFailure('google_client_rejected', reason);
  return new GoogleFailure('google_unavailable', reason ?? `HTTP ${response.status}`);
}

function silence(error: unknown): GoogleFailure {
  return (error as LibraryError).config?.signal?.aborted
    ? new GoogleFailure('google_timeout')
    : new GoogleFailure('google_unavailable', 'the connection failed');
}

/** Checks an answer, so that nonsense is an error and never an empty list. */
export function readAnswer<Shape>(shape: z.ZodType<Shape>, data: unknown): Shape {
  const parsed = shape.safeParse(data);
  if (!parsed.success) throw new GoogleFailure('google_unavailable', 'its answer made no sense');
  return parsed.data;
}
