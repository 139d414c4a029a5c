import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import { ANSWER_LINK, type Unconfirmed } from '../core/confirm.ts';
import type { Context } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { invoke } from '../core/invoke.ts';
import { ownRows } from '../core/schema.ts';
import type { SetGoing } from '../core/standing.ts';
import { DAY, secondsFromNow } from '../platform/clock.ts';
import { confirmations } from './schema.ts';

export type PendingCall = typeof confirmations.$inferSelect;

export const confirmationPath = (id: string): string => `/confirm/${id}`;

/** Keeps the call for a day, and adds to its refusal the page where the person can let it go ahead. */
export async function withAnswerPage(
  ctx: Context,
  refusal: Unconfirmed,
  call: { operation: string; args: unknown },
): Promise<AppError> {
  if (refusal.advice.link) return refusal;
  const id = crypto.randomUUID();
  await ctx.db.insert(confirmations).values({
    ...call,
    id,
    userId: ctx.user.id,
    origin: ctx.origin,
    clientName: ctx.client.name,
    question: refusal.confirmation.question,
    expiresAt: secondsFromNow(ctx.clock, DAY),
  });
  const link = { url: ctx.config.PUBLIC_URL + confirmationPath(id), label: ANSWER_LINK };
  return new AppError(refusal.code, refusal.message, { ...refusal.advice, link });
}

export async function requirePendingCall({ db, user, clock }: Context, id: string): Promise<PendingCall> {
  const [call] = await db
    .select()
    .from(confirmations)
    .where(
      and(
        ownRows(confirmations, user.id),
        sql`${confirmations.id}::text = ${id}`,
        gt(confirmations.expiresAt, clock.now()),
      ),
    );
  if (call) return call;
  throw new AppError('confirmation_not_found', 'This question has expired, or was put to another account.', {
    fix: 'Ask your assistant to try again.',
  });
}

/** The yes holds only for the question that was shown: a list may have gained tasks since. */
async function carryOut(ctx: Context, { operation: name, args, question }: PendingCall): Promise<void> {
  const outdated = new AppError(
    'confirmation_outdated',
    'Things have changed since this was asked, so nothing was done.',
    {
      fix: 'Ask your assistant to try again.',
    },
  );
  const operation = ctx.catalog.findOperation(name);
  if (!operation) throw outdated;
  const confirm = (asked: string): 'accepted' => {
    if (asked !== question) throw outdated;
    return 'accepted';
  };
  await invoke(operation, args, { ...ctx, confirm });
}

/** The first answer holds. A call that fails leaves the question open. */
export async function answerPendingCall(ctx: Context, id: string, answer: 'accepted' | 'declined'): Promise<void> {
  const call = await requirePendingCall(ctx, id);
  const which = eq(confirmations.id, call.id);
  const [taken] = await ctx.db
    .update(confirmations)
    .set({ answer })
    .where(and(which, isNull(confirmations.answer)))
    .returning();
  if (!taken || answer === 'declined') return;
  await carryOut(ctx, call).catch(async (error) => {
    await ctx.db.update(confirmations).set({ answer: null }).where(which);
    throw error;
  });
}

export const askedByClient: SetGoing = {
  describe: async () => [],
  async end({ db }, { userId, origin }): Promise<void> {
    await db.delete(confirmations).where(and(ownRows(confirmations, userId), eq(confirmations.origin, origin)));
  },
};
