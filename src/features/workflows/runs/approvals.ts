import { and, eq, gt, inArray, isNull, or } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, scopesToSeeRun } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { notifyUser } from '../../notifications/index.ts';
import type { EffectRequest, EffectValues } from '../engine/index.ts';
import { runPath } from '../links.ts';
import { storable } from '../redact.ts';
import { approvals, type Run, runs, UNFINISHED } from '../schema.ts';
import { isFinished, maySeeData } from './access.ts';
import { closeNotices, noticeKey } from './answers.ts';
import { holdClaim, requeue } from './claim.ts';
import { announce } from './queues.ts';

type Question = Extract<EffectRequest, { kind: 'approval' }>;

/** Asks the person the first time. Gives their answer, or the expiry's, once there is one. */
export function askPerson(
  services: Services,
  run: Run,
  key: string,
  question: Question,
): Promise<EffectValues['approval'] | null> {
  return inTransaction(services, async (tx) => {
    await holdClaim(tx, run);
    const now = tx.clock.now();
    const which = and(eq(approvals.runId, run.id), eq(approvals.key, key));
    const [asked] = await tx.db.select().from(approvals).where(which);
    if (asked?.answer) return asked.answer;
    const [title, message] = [storable(question.title, 200), storable(question.message, 20_000)];
    const expiresAt = question.expiresAt === undefined ? null : new Date(question.expiresAt);
    const { id: runId, userId } = run;
    const row = { userId, runId, key, title, message, expiresAt, askedAt: now };
    if (expiresAt && expiresAt <= now) {
      const answer = { approved: false, expired: true };
      await tx.db
        .insert(approvals)
        .values({ ...row, message: '', answer })
        .onConflictDoUpdate({ target: [approvals.runId, approvals.key], set: { answer } });
      await closeNotices(tx, which);
      return answer;
    }
    if (asked) return null;
    const [added] = await tx.db.insert(approvals).values(row).returning();
    await notifyUser(tx, {
      userId,
      key: noticeKey(added?.id as string),
      kind: 'needs_input',
      title: `${run.name}: ${title}`,
      body: message,
      scopes: scopesToSeeRun(tx, run.scopes),
      path: runPath(runId),
    });
    return null;
  });
}

export interface WaitingApproval {
  id: string;
  title: string;
  message: string;
  workflow: string;
  url: string;
  expires_at: string | null;
}

/** The oldest fifty that the person can still answer. A message may quote any data that its run could read. */
export async function waitingApprovals(ctx: Context, runId?: string): Promise<WaitingApproval[]> {
  const rows = await ctx.db
    .select({ approval: approvals, workflow: runs.name, scopes: runs.scopes })
    .from(approvals)
    .innerJoin(runs, eq(runs.id, approvals.runId))
    .where(
      and(
        ownRows(approvals, ctx.user.id),
        runId ? eq(approvals.runId, runId) : undefined,
        isNull(approvals.answer),
        or(isNull(approvals.expiresAt), gt(approvals.expiresAt, ctx.clock.now())),
        inArray(runs.status, UNFINISHED),
      ),
    )
    .orderBy(approvals.askedAt)
    .limit(50);
  return rows.map(({ approval, workflow, scopes }) => ({
    id: approval.id,
    title: approval.title,
    message: maySeeData(ctx, scopes) ? approval.message : '',
    workflow,
    url: ctx.config.PUBLIC_URL + runPath(approval.runId),
    expires_at: approval.expiresAt?.toISOString() ?? null,
  }));
}

export const answerApproval = defineOperation({
  name: 'answer_approval',
  title: 'Answer an approval',
  description: 'Approve or decline what a workflow asks. Only the person may.',
  scope: 'workflows:write',
  effect: 'write',
  surfaces: ['web'],
  input: z.object({ id: z.uuid(), approved: z.boolean(), comment: z.string().max(2000).optional() }),
  output: z.object({ approved: z.boolean() }),
  run: ({ id, approved, comment }, outer) =>
    inTransaction(outer, async (ctx) => {
      const mine = and(eq(approvals.id, id), ownRows(approvals, ctx.user.id));
      // With the run locked, its worker either sees this answer before it suspends the run, or has suspended it.
      const asking = ctx.db.select({ id: approvals.runId }).from(approvals).where(mine);
      const [run] = await ctx.db
        .select({ id: runs.id, userId: runs.userId, status: runs.status, error: runs.error })
        .from(runs)
        .where(inArray(runs.id, asking))
        .for('no key update');
      const [approval] = await ctx.db.select().from(approvals).where(mine);
      if (!run || !approval) throw new AppError('approval_not_found', 'There is no such approval.');
      if (
        approval.answer?.expired ||
        (!approval.answer && approval.expiresAt && approval.expiresAt <= ctx.clock.now())
      ) {
        throw new AppError('approval_closed', 'This approval has expired.');
      }
      if (approval.answer)
        throw new AppError(
          'approval_closed',
          `This was ${approval.answer.approved ? 'approved' : 'declined'} already.`,
        );
      if (run.error?.code === 'superseded') throw new AppError('approval_closed', run.error.message);
      if (isFinished(run.status)) throw new AppError('approval_closed', `The run has ended: it is ${run.status}.`);
      await ctx.db.update(approvals).set({ answer: { approved, comment } }).where(mine);
      await closeNotices(ctx, mine);
      if (run.status === 'waiting') await requeue(ctx, eq(runs.id, run.id), ['waiting']);
      await announce(ctx, run);
      return { approved };
    }),
});
