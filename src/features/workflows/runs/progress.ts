import { sql } from 'drizzle-orm';
import { resourcesChanged } from '../../../core/resource.ts';
import type { Services } from '../../../core/services.ts';
import { runUri } from '../links.ts';
import { type Run, runs, steps } from '../schema.ts';
import type { Progress, StepRecord } from '../thread/messages.ts';
import { ClaimLost, stillClaimed } from './claim.ts';

/** Collects a thread's reports, so that showing progress costs a write a second and not one a step. */
export class ProgressBuffer {
  private readonly steps = new Map<string, StepRecord>();
  private latest?: Omit<Progress, 'steps'>;

  constructor(private readonly run: Run) {}

  add({ steps: changed, ...totals }: Progress): void {
    for (const step of changed) this.steps.set(step.key, step);
    this.latest = totals;
  }

  /** Call it in a transaction. Throws `ClaimLost`. */
  async save(services: Services, changes: Partial<Run> = {}): Promise<void> {
    const { run } = this;
    const records = [...this.steps.values()];
    this.steps.clear();
    // A replay that has not yet caught up must not seem to go backwards.
    const totals = this.latest && (changes.status || this.latest.stepCount >= run.stepCount) ? this.latest : {};
    const saved = await services.db
      .update(runs)
      .set({ jobId: run.jobId, ...totals, ...changes })
      .where(stillClaimed(run))
      .returning({ id: runs.id });
    if (saved.length === 0) throw new ClaimLost();
    if (records.length === 0) return;
    // A replayed step keeps the times of its first execution.
    await services.db.execute(sql`
      insert into ${steps} (run_id, key, number, node_id, status, started, ended, error)
      select ${run.id}, * from json_to_recordset(${JSON.stringify(records)}::text::json)
        as given (key text, number int, "nodeId" text, status text, started float8, ended float8, error text)
      on conflict (run_id, key) do update set status = excluded.status, ended = excluded.ended, error = excluded.error
      where ${steps.status} in ('running', 'waiting')`);
    resourcesChanged(services, run.userId, runUri(run.id));
  }
}
