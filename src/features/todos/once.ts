import { createHash } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { AppError } from '../../core/errors.ts';
import { taskRequests } from './schema.ts';
import type { Locked } from './store.ts';

export const idempotencyKey = z.string().max(200).optional().describe('Any unique text; makes a retry harmless');

export const fingerprintOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url');

/** Does the work the first time that the key is seen, and afterwards repeats its answer. */
export async function once<Answer>(
  ctx: Locked,
  key: string | undefined,
  request: unknown,
  work: () => Promise<Answer>,
): Promise<Answer> {
  if (!key) return work();
  const fingerprint = fingerprintOf(request);
  const [earlier] = await ctx.db
    .select()
    .from(taskRequests)
    .where(and(eq(taskRequests.userId, ctx.user.id), eq(taskRequests.key, key)));
  if (earlier?.fingerprint === fingerprint) return earlier.answer as Answer;
  if (earlier) {
    throw new AppError('idempotency_key_reused', 'This idempotency_key was already used with other arguments.', {
      fix: 'Use a new key for a new request.',
    });
  }
  const answer = await work();
  await ctx.db
    .insert(taskRequests)
    .values({ userId: ctx.user.id, key, fingerprint, answer, createdAt: ctx.clock.now() });
  return answer;
}
