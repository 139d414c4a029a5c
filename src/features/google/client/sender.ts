import { setTimeout as sleep } from 'node:timers/promises';
import type { tasks_v1 } from '@googleapis/tasks';
import type { LimitFunction } from 'p-limit';
import pRetry from 'p-retry';
import type { z } from 'zod';
import type { AppError } from '../../../core/errors.ts';
import { endpoint, type GoogleSettings, LARGEST_ANSWER_BYTES } from './endpoints.ts';
import { type FailureCode, failedWith, GoogleFailure, readAnswer, tasksFailure } from './failures.ts';

/** What one user's requests need from the token broker. */
export interface GoogleAccess {
  /** A live access token other than the one that Google has just `rejected`. */
  token(rejected?: string): Promise<string>;
  /** Counts a request against the user's share of the quota, and throws once that is spent. */
  spend(): Promise<void>;
  permissionMissing(): AppError;
  /** When the daily quota is next renewed, on the user's clock. */
  renewal(): string;
  /** Bounds the user's parallel requests. */
  limit: LimitFunction;
}

interface Patience {
  timeoutMs: number;
  firstPauseMs: number;
}

const usualPatience: Patience = { timeoutMs: 8000, firstPauseMs: 200 };

type Call = (google: tasks_v1.Tasks) => Promise<{ data: unknown }>;

const LONGEST_RETRY_AFTER_MS = 5000;
const passing: FailureCode[] = ['google_rate_limited', 'google_unavailable', 'google_timeout'];

/** Sends the requests of one operation through Google's client library. */
export class Sender {
  private timeoutsInARow = 0;

  constructor(
    private readonly settings: GoogleSettings,
    private readonly access: GoogleAccess,
    readonly patience = usualPatience,
  ) {}

  /** For requests that may safely arrive twice. */
  send<Shape>(shape: z.ZodType<Shape>, call: Call): Promise<Shape> {
    return this.sendRetrying(passing, shape, call);
  }

  /** For creates: sent again only when Google has said that it did nothing. */
  sendOnce<Shape>(shape: z.ZodType<Shape>, call: Call): Promise<Shape> {
    return this.sendRetrying(['google_rate_limited'], shape, call);
  }

  private async sendRetrying<Shape>(codes: FailureCode[], shape: z.ZodType<Shape>, call: Call): Promise<Shape> {
    const token = await this.access.token();
    const withToken = (bearer: string): Promise<Shape> =>
      pRetry(async () => readAnswer(shape, await this.access.limit(() => this.attempt(call, bearer))), {
        retries: 3,
        minTimeout: this.patience.firstPauseMs,
        maxRetryTime: this.patience.timeoutMs * 1.5,
        randomize: true,
        shouldRetry: async ({ error }) => {
          if (!failedWith(error, ...codes) || error.retryAfterMs > LONGEST_RETRY_AFTER_MS) return false;
          await sleep(error.retryAfterMs);
          return true;
        },
      });
    return withToken(token).catch(async (error) => {
      if (!failedWith(error, 'google_token_rejected')) throw error;
      return withToken(await this.access.token(token));
    });
  }

  private async attempt(call: Call, token: string): Promise<unknown> {
    // Once a whole wave has timed out, waiting for each remaining list in turn would take minutes.
    if (this.timeoutsInARow >= this.access.limit.concurrency) throw new GoogleFailure('google_timeout');
    const [{ tasks }] = await Promise.all([import('@googleapis/tasks'), this.access.spend()]);
    const google = tasks({
      version: 'v1',
      rootUrl: endpoint(this.settings, 'tasks'),
      headers: { authorization: `Bearer ${token}` },
      timeout: this.patience.timeoutMs,
      maxContentLength: LARGEST_ANSWER_BYTES,
      retry: false,
    });
    try {
      const { data } = await call(google);
      this.timeoutsInARow = 0;
      return data;
    } catch (error) {
      const failure = tasksFailure(error);
      if (failure.code === 'google_timeout') this.timeoutsInARow += 1;
      if (failure.code === 'google_daily_limit')
        throw new GoogleFailure(failure.code, `until ${this.access.renewal()}`);
      throw failure.code === 'google_permission_missing' ? this.access.permissionMissing() : failure;
    }
  }
}
