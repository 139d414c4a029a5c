import { and, inArray, isNotNull, type SQL } from 'drizzle-orm';
import type { Services } from '../../../core/services.ts';
import { markDealtWith } from '../../notifications/index.ts';
import type { EffectValues } from '../engine/index.ts';
import { approvals } from '../schema.ts';

export interface Answered {
  runId: string;
  /** The effect's key, and that of its step. */
  key: string;
  step: string;
  title: string;
  answer: EffectValues['approval'];
  outcome: 'approved' | 'declined' | 'expired';
}

export async function answersIn({ db }: Services, runIds: string[]): Promise<Answered[]> {
  const { runId, key, title, answer } = approvals;
  const rows = await db
    .select({ runId, key, title, answer })
    .from(approvals)
    .where(and(inArray(runId, runIds), isNotNull(answer)))
    .orderBy(approvals.askedAt);
  return rows.flatMap(({ answer, ...row }) => {
    if (!answer) return [];
    const outcome = answer.approved ? 'approved' : answer.expired ? 'expired' : 'declined';
    return [{ ...row, answer, outcome, step: row.key.split('#')[0] as string }];
  });
}

/** What a run that ended well came to, if an approval in it was not given. */
export const refusalAmong = (answers: Answered[]): 'declined' | 'expired' | undefined =>
  answers.flatMap(({ outcome }) => (outcome === 'approved' ? [] : [outcome])).at(-1);

export const noticeKey = (approvalId: string): string => `approval:${approvalId}`;

/** The inbox no longer shows these approvals as unread. */
export async function closeNotices(services: Services, which: SQL | undefined): Promise<void> {
  const closed = await services.db.select({ id: approvals.id, userId: approvals.userId }).from(approvals).where(which);
  if (closed[0])
    await markDealtWith(
      services,
      closed[0].userId,
      closed.map(({ id }) => noticeKey(id)),
    );
}
