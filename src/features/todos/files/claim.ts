import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, lt, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { secondsFromNow } from '../../../platform/clock.ts';
import { inImportOf } from '../access.ts';
import { taskCounters, taskImports } from '../schema.ts';

/** A user has one import at a time. It holds a claim, which hides its tasks until all are stored. */
export type Claim = typeof taskImports.$inferSelect;

const CLAIM_SECONDS = 15;
const IDS_PER_DELETE = 2000;

const held = ({ userId, id }: Claim): ReturnType<typeof and> =>
  and(ownRows(taskImports, userId), eq(taskImports.id, id));

/** Runs one slice of work, unless the claim has been lost. */
export function underClaim<Outer extends Services, Result>(
  outer: Outer,
  claim: Claim,
  work: (inner: Outer, stored: Claim) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (inner) => {
    const expiresAt = secondsFromNow(inner.clock, CLAIM_SECONDS);
    const [kept] = await inner.db.update(taskImports).set({ expiresAt }).where(held(claim)).returning();
    if (kept) return work(inner, kept);
    throw new AppError('import_interrupted', 'The import was held up for too long. Nothing was imported.', {
      fix: 'Import the file again.',
    });
  });
}

export async function hideIds({ db }: Services, claim: Claim, firstId: number, lastId: number): Promise<void> {
  await db.update(taskImports).set({ firstId, lastId }).where(held(claim));
}

/** Whatever it still hides is shown. */
export async function release({ db }: Services, claim: Claim): Promise<void> {
  await db.delete(taskImports).where(held(claim));
}

/** Deletes the claim's tasks, and gives their ids back if none was taken since. */
export async function undo(services: Services, claim: Claim): Promise<void> {
  const { userId, firstId, lastId } = await underClaim(services, claim, async (_inner, stored) => stored);
  for (let from = firstId; from <= lastId; from += IDS_PER_DELETE) {
    const to = Math.min(lastId, from + IDS_PER_DELETE - 1);
    await underClaim(services, claim, ({ db }) =>
      db.execute(sql`delete from tasks where ${inImportOf(userId)} and id between ${from} and ${to}`),
    );
  }
  await underClaim(services, claim, async (inner) => {
    await inner.db
      .update(taskCounters)
      .set({ lastId: firstId - 1 })
      .where(and(ownRows(taskCounters, userId), eq(taskCounters.lastId, lastId)));
    await release(inner, claim);
  });
}

/** Of one user, or of all. */
export async function undoCutOffImports(services: Services, userId?: string): Promise<void> {
  const { db, clock } = services;
  const cutOff = await db
    .update(taskImports)
    .set({ id: crypto.randomUUID(), expiresAt: secondsFromNow(clock, CLAIM_SECONDS) })
    .where(and(lt(taskImports.expiresAt, clock.now()), userId ? ownRows(taskImports, userId) : undefined))
    .returning();
  for (const claim of cutOff) await undo(services, claim);
}

/** Waits for the user's earlier import to end. */
export async function takeClaim(ctx: Context): Promise<Claim> {
  for (; ; await sleep(250, undefined, { signal: ctx.lifetime.stopping })) {
    await undoCutOffImports(ctx, ctx.user.id);
    const [claim] = await ctx.db
      .insert(taskImports)
      .values({ userId: ctx.user.id, id: crypto.randomUUID(), expiresAt: secondsFromNow(ctx.clock, CLAIM_SECONDS) })
      .onConflictDoNothing()
      .returning();
    if (claim) return claim;
  }
}
