import { createRateLimiter } from '../platform/rate-limit.ts';
import { AppError } from './errors.ts';
import { perApp, type Services } from './services.ts';

/** One allowance per user, shared by their MCP clients and their browser. */
export const requestLimiter = perApp((services) => createRateLimiter(services, services.config.RATE_LIMIT_PER_MINUTE));

export function rateLimited({ config }: Services, waitSeconds: number): AppError {
  return new AppError('rate_limited', `More than ${config.RATE_LIMIT_PER_MINUTE} requests in a minute.`, {
    fix: `Try again in ${waitSeconds} seconds.`,
  });
}
