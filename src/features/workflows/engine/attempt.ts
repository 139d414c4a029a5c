import { AppError } from '../../../core/errors.ts';
import { BudgetError } from './budget.ts';
import { explainToPerson } from './failure.ts';
import { isObject, type Json, type JsonObject, read } from './json.ts';
import { type Route, routeOf } from './plan.ts';
import type { Step } from './step.ts';
import { toEveryEdge, type Work } from './step.ts';

const MAX_RETRY_DELAY_SECONDS = 86_400;

/** Does an active node's work, or what stands in for it. */
export function attemptWork(step: Step, work: Work, data: JsonObject): Route | Promise<Route> {
  const { run, node } = step;
  const mock = read(run.mocks, node.ref.id);
  if (mock !== undefined && mock !== null) return mocked(step, run.copy(mock), data);
  if (run.options.dryRun && node.hasEffect) return inDryRun(step, work, data);
  return node.retry ? withRetries(step, work, data) : work(step, data);
}

async function inDryRun(step: Step, work: Work, data: JsonObject): Promise<Route> {
  let reason = '';
  if (step.run.options.readOnlyTools?.includes(step.node.ownTool ?? '')) {
    try {
      return await work(step, data);
    } catch (error) {
      // It may have failed only for want of a skipped node's output.
      if (!step.branch.hasSkipped || !(error instanceof AppError) || error instanceof BudgetError) throw error;
      reason = ` ${error.message}`;
    }
  }
  step.branch.hasSkipped = true;
  step.warn(`skipped in this dry run.${reason} Add it to __mocks__ to give it an output.`);
  return toEveryEdge(step, data);
}

async function withRetries(step: Step, work: Work, data: JsonObject): Promise<Route> {
  const { attempts, delay_seconds, backoff } = step.node.retry ?? {};
  for (; ; step.attempt++) {
    try {
      return await work(step, data);
    } catch (error) {
      if (!(error instanceof AppError) || error instanceof BudgetError || step.attempt >= (attempts ?? 3)) throw error;
      step.warn(`attempt ${step.attempt} failed. ${explainToPerson(error)}`);
    }
    const seconds = Math.min((delay_seconds ?? 1) * (backoff ?? 2) ** (step.attempt - 1), MAX_RETRY_DELAY_SECONDS);
    if (seconds === 0) continue;
    const until = (await step.effect({ kind: 'clock' })) + Math.round(seconds * 1000);
    await step.effect({ kind: 'sleep', until, reason: 'retry' });
  }
}

function mocked(step: Step, mock: Json, data: JsonObject): Route {
  if (isObject(mock)) {
    const { __type__: mode, ...values } = mock;
    return toEveryEdge(step, mode === 'replace' ? values : { ...data, ...values });
  }
  const hops = (Array.isArray(mock) ? mock : [null]).map((entry) => {
    if (!isObject(entry) || typeof entry.edge !== 'string' || !isObject(entry.data)) {
      throw new AppError('invalid_mock', 'A mock must be an object, or an array of {"edge": id, "data": object}.');
    }
    const target = step.run.plan.nodes.get(entry.edge);
    if (!target) throw new AppError('invalid_mock', `The mock names the node "${entry.edge}", which does not exist.`);
    return { target, data: entry.data };
  });
  return routeOf(hops);
}
