import { AppError } from '../../../core/errors.ts';
import { Branch } from './branch.ts';
import { budgetErrorFor } from './budget.ts';
import type { RunOptions, RunOutcome } from './contract.ts';
import { runFailure } from './failure.ts';
import { isObject, type JsonObject } from './json.ts';
import { hopsTo, routeOf } from './plan.ts';
import { HostFault, Interruption, NodeFailure, RunState } from './run-state.ts';
import { evaluationLimit } from './time-limit.ts';
import { copyJson } from './values.ts';
import { walk } from './walk.ts';
import type { Workflow } from './workflow.ts';

/** Runs a workflow to its end, or until the host suspends or cancels it. Rejects only with what the host threw. */
export async function runWorkflow(
  { id, name, plan, works, checkInput }: Workflow,
  options: RunOptions,
): Promise<RunOutcome> {
  const run = new RunState(plan, options);
  const workflow = { id, name };
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  try {
    let data: JsonObject = {};
    try {
      data = readInput(run);
    } finally {
      run.emit({ action: 'workflow-start', workflow, data: run.snapshot(data) });
    }
    const mismatch = checkInput?.(data, evaluationLimit(run.meter.budgets.evaluationMs, 'checking the input'));
    if (mismatch) {
      const message = `The input does not match event.json_schema: ${mismatch}.`;
      run.emit({ action: 'workflow-schema-error', workflow, message, exc_type: 'invalid_input', traceback: [] });
      throw new AppError('invalid_input', message);
    }
    const branch = new Branch(run);
    await walk(works, branch, routeOf(hopsTo([plan.start ?? null], data), false));
    run.emit({ action: 'workflow-end', workflow, duration: elapsed(), result: branch.result });
    return { status: 'succeeded', result: branch.result };
  } catch (thrown) {
    if (thrown instanceof Interruption) {
      return thrown.status === 'cancelled'
        ? { status: 'cancelled' }
        : { status: 'suspended', waitingOn: run.waitingOn };
    }
    const { error, nodeId, step } = asFailure(thrown);
    const failure = runFailure(error, nodeId, step);
    run.emit({
      action: 'workflow-failed',
      workflow,
      duration: elapsed(),
      message: failure.message,
      exc_type: error.code,
    });
    return { status: 'failed', error: failure };
  }
}

function readInput(run: RunState): JsonObject {
  const { __mocks__: mocks, ...data } = run.admit(
    copyJson({ ...run.plan.defaults, ...run.options.data }),
  ) as JsonObject;
  if (mocks === undefined || mocks === null) return data;
  if (!isObject(mocks)) throw new AppError('invalid_mock', '__mocks__ must be an object whose keys are node ids.');
  for (const id of Object.keys(mocks)) {
    if (!run.plan.nodes.get(id)?.writes) run.warn(`The mock "${id}" is unused: no active node has that id.`);
  }
  run.mocks = mocks;
  return data;
}

function asFailure(thrown: unknown): NodeFailure {
  if (thrown instanceof NodeFailure) return thrown;
  if (thrown instanceof HostFault) throw thrown.cause;
  const error = budgetErrorFor(thrown) ?? thrown;
  if (error instanceof AppError) return new NodeFailure(error);
  throw thrown;
}
