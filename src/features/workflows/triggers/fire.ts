import { eq } from 'drizzle-orm';
import { AppError } from '../../../core/errors.ts';
import type { Services } from '../../../core/services.ts';
import { notifyUser } from '../../notifications/index.ts';
import type { JsonObject } from '../engine/index.ts';
import { LIMITS } from '../limits.ts';
import { workflowPath } from '../links.ts';
import { createRun, pin } from '../runs/create.ts';
import { type SavedWorkflow, workflows } from '../schema.ts';

function assertNoLoop(workflow: SavedWorkflow, causes: readonly string[]): void {
  if (causes.includes(workflow.id))
    throw new AppError('trigger_loop', 'One of its own runs caused the event, and a workflow may not trigger itself.');
  if (causes.length >= LIMITS.chain)
    throw new AppError('trigger_loop', `${LIMITS.chain} workflows had triggered each other in a row.`);
}

/** Call it in the transaction of the cause. A run that cannot start is reported, and does not undo its cause. */
export async function fire(
  services: Services,
  workflow: SavedWorkflow,
  trigger: string,
  data: JsonObject,
  causes: readonly string[] = [],
): Promise<void> {
  if (workflow.paused) return;
  try {
    assertNoLoop(workflow, causes);
    await createRun(services, await pin(services, workflow, causes), { trigger, data });
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const day = services.clock.now().toISOString().slice(0, 10);
    const skipped = `On ${day}, ${trigger} started no run. ${error.explain('page')}`;
    if (skipped === workflow.skipped) return;
    await services.db.update(workflows).set({ skipped }).where(eq(workflows.id, workflow.id));
    const { id, userId, name, slug } = workflow;
    const key = `workflow-skipped:${id}:${error.code === 'trigger_loop' ? workflow.version : day}`;
    await notifyUser(services, {
      userId,
      key,
      kind: 'info',
      title: `${name} was not started`,
      body: skipped,
      scopes: ['workflows:read'],
      path: workflowPath(slug),
    });
  }
}
