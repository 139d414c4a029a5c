import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { eq, lt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { DAY, secondsFromNow } from '../platform/clock.ts';
import { AppError } from './errors.ts';
import { requests } from './schema.ts';
import type { Services } from './services.ts';

const KEY_DAYS = 30;
const WAIT_MS = 60_000;
const POLL_MS = 50;

export const idempotencyKey = z.string().max(200).optional().describe('Makes a retry harmless');

export const fingerprintOf = (value: unknown): string => hash('sha256', JSON.stringify(value), 'base64url');

export interface RequestKey {
  /** Keys of different kinds never meet. */
  kind: string;
  /** Null for a form that is sent before signing in. */
  userId: string | null;
  /** Without one, the work is always done. */
  key: string | undefined;
  /** When given, the key is refused for any other arguments. */
  args?: unknown;
}

const rowOf = ({ kind, userId, key }: RequestKey): string => `${kind} ${userId ?? ''} ${key}`;
const matching = (request: RequestKey): SQL => eq(requests.id, rowOf(request));

export async function forget({ db }: Services, request: RequestKey): Promise<void> {
  await db.delete(requests).where(matching(request));
}

export async function recall<Answer>({ db }: Services, request: RequestKey): Promise<Answer | undefined> {
  const [row] = await db.select().from(requests).where(matching(request));
  return row?.outcome?.answer as Answer | undefined;
}

async function answerFirst<Answer>(
  services: Services,
  request: RequestKey,
  work: () => Promise<Answer>,
): Promise<Answer> {
  const answer = await work().catch(async (error) => {
    // A transaction takes the claim back with the rest.
    if (services.db === services.root.db) await forget(services, request);
    throw error;
  });
  await services.db.update(requests).set({ outcome: { answer } }).where(matching(request));
  return answer;
}

/**
 * Does the work the first time that the key is seen, and afterwards repeats its answer, which must be plain JSON.
 * Work that fails leaves the key unused. Call it in the work's transaction where there is one: the key then
 * commits with the work. Otherwise a repeat waits for the first to finish.
 */
export async function once<Answer>(
  services: Services,
  request: RequestKey,
  work: () => Promise<Answer>,
): Promise<{ answer: Answer; repeated: boolean }> {
  if (!request.key) return { answer: await work(), repeated: false };
  const { db, clock } = services;
  const fingerprint = request.args === undefined ? null : fingerprintOf(request.args);
  for (;;) {
    const [claimed] = await db
      .insert(requests)
      .values({ id: rowOf(request), userId: request.userId, fingerprint, createdAt: clock.now() })
      .onConflictDoNothing()
      .returning({ id: requests.id });
    if (claimed) return { answer: await answerFirst(services, request, work), repeated: false };
    const [earlier] = await db.select().from(requests).where(matching(request));
    if (!earlier) continue;
    if (earlier.fingerprint !== fingerprint) {
      throw new AppError('idempotency_key_reused', 'This idempotency_key was already used with other arguments.', {
        fix: 'Use a new key for a new request.',
      });
    }
    if (earlier.outcome) return { answer: earlier.outcome.answer as Answer, repeated: true };
    if (clock.now().getTime() - earlier.createdAt.getTime() > WAIT_MS) {
      throw new AppError('already_sent', 'This was sent before, and has not finished.', {
        fix: 'Check whether it took effect before you send it again.',
      });
    }
    await sleep(POLL_MS);
  }
}

export async function deleteOldKeys({ db, clock }: Services): Promise<void> {
  await db.delete(requests).where(lt(requests.createdAt, secondsFromNow(clock, -KEY_DAYS * DAY)));
}
