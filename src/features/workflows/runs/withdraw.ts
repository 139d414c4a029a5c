import { and, eq, exists, inArray, isNotNull, isNull, not, or, type SQL } from 'drizzle-orm';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import type { JsonObject } from '../engine/index.ts';
import { approvals, runs, UNFINISHED, workflows } from '../schema.ts';
import { cancelRuns } from './control.ts';
import { noteOfMinutes, startOf } from './create.ts';

/** A cancelled run counts, since it could be told to go on. */
const mayStillAsk = (userId: string): SQL | undefined =>
  and(ownRows(runs, userId), inArray(runs.status, [...UNFINISHED, 'cancelled']));

/** Runs stored by 0.1.0 name their note only in their sealed input. */
async function fillInNotes(services: Services, userId: string): Promise<void> {
  const unnamed = and(mayStillAsk(userId), eq(runs.trigger, 'minutes.saved'), isNull(runs.noteId));
  for (const run of await services.db.select().from(runs).where(unnamed)) {
    const noteId = noteOfMinutes((await startOf(services, run)).data);
    await services.db.update(runs).set({ noteId }).where(eq(runs.id, run.id));
  }
}

/** Ends the runs that ask, or have yet to ask, about an earlier revision of minutes that are being saved. */
export async function withdrawOlderRequests(services: Services, userId: string, saved: JsonObject): Promise<void> {
  const { db } = services;
  await fillInNotes(services, userId);
  const hasApproval = (which: SQL): SQL =>
    exists(
      db
        .select({ id: approvals.id })
        .from(approvals)
        .where(and(eq(approvals.runId, runs.id), which)),
    );
  const asking = db
    .select({ id: workflows.id })
    .from(workflows)
    .where(and(ownRows(workflows, userId), eq(workflows.asksApproval, true)));
  const hasYetToAsk = and(inArray(runs.workflowId, asking), not(hasApproval(isNotNull(approvals.answer))));
  const withdrawn = await db
    .update(runs)
    .set({
      error: {
        code: 'superseded',
        message: `This request was withdrawn, because revision ${saved.revision} of the minutes was saved.`,
      },
    })
    .where(
      and(
        mayStillAsk(userId),
        eq(runs.noteId, String(saved.note_id)),
        or(hasApproval(isNull(approvals.answer)), hasYetToAsk),
      ),
    )
    .returning({ id: runs.id });
  if (withdrawn.length > 0)
    await cancelRuns(
      services,
      inArray(
        runs.id,
        withdrawn.map(({ id }) => id),
      ),
    );
}
