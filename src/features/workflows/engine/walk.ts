import { AppError } from '../../../core/errors.ts';
import { attemptWork } from './attempt.ts';
import type { Branch } from './branch.ts';
import { BudgetError, budgetErrorFor } from './budget.ts';
import { explainToPerson } from './failure.ts';
import type { JsonObject } from './json.ts';
import { type Hop, hopsTo, type Route, routeOf } from './plan.ts';
import { NodeFailure } from './run-state.ts';
import { Step, type Work, type Works } from './step.ts';

interface Frame {
  step: Step;
  route: Route;
  /** `open`: owes its `node` action. `ending`: is visiting its end node. `passing`: owes nothing. */
  phase: 'open' | 'ending' | 'passing';
  startId?: string;
  startedAt?: number;
  /** Kept only for an error edge. */
  input?: JsonObject;
}

const nowhere: Route = () => undefined;

/** Visits nodes depth first. The stack is explicit, because a cycle of thousands of pages is that deep. */
export async function walk(works: Works, branch: Branch, entries: Route): Promise<void> {
  const stack: Frame[] = [];
  for (;;) {
    try {
      const pause = branch.run.breathe();
      if (pause) await pause;
      const frame = stack.at(-1);
      const next = branch.completed ? undefined : (frame?.route ?? entries)();
      const hop = next instanceof Promise ? await next : next;
      if (hop) await enter(branch, stack, hop, works.get(hop.target));
      else if (frame) leave(branch, stack, frame);
      else return;
    } catch (thrown) {
      recoverOrUnwind(stack, thrown);
    }
  }
}

async function enter(branch: Branch, stack: Frame[], { target: node, data }: Hop, work?: Work): Promise<void> {
  const { run } = branch;
  run.meter.countStep(stack.length + 1);
  const step = new Step(branch, node);
  branch.latest = data;
  if (!work) {
    stack.push({ step, route: routeOf(hopsTo(node.edges, data), false), phase: 'passing' });
    run.emit(
      { action: 'node', node: node.ref, data: branch.snapshot(), duration: 0, start_id: null, usage: [] },
      step.key,
    );
    if (node.ref.type === 'complete') branch.completed = true;
    if (node.ref.type === 'result' || branch.completed) branch.result = branch.copy(data);
    return;
  }
  const input = node.onError && data;
  const frame: Frame = {
    step,
    route: nowhere,
    phase: 'open',
    startId: run.nextId(),
    startedAt: performance.now(),
    input,
  };
  stack.push(frame);
  run.emit({ action: 'node-start', node: node.ref, data: branch.snapshot() }, step.key, frame.startId);
  frame.route = await attemptWork(step, work, data);
  run.checkTotalSize(data);
  branch.latest = data;
}

function leave(branch: Branch, stack: Frame[], frame: Frame): void {
  const { run, node, key, usage, closingId } = frame.step;
  if (frame.phase === 'open') {
    const duration = (performance.now() - (frame.startedAt ?? 0)) / 1000;
    const start_id = frame.startId ?? null;
    run.emit({ action: 'node', node: node.ref, data: branch.snapshot(), duration, start_id, usage }, key, closingId);
    if (node.end && !branch.completed) {
      frame.phase = 'ending';
      frame.route = routeOf([{ target: node.end, data: branch.copy(branch.latest) }], false);
      return;
    }
  }
  stack.pop();
}

/** Sends the failing node down its error edge if it has one. Otherwise fails it and every open ancestor. */
function recoverOrUnwind(stack: Frame[], thrown: unknown): void {
  const frame = stack.at(-1);
  const error = thrown instanceof NodeFailure ? thrown.error : (budgetErrorFor(thrown) ?? thrown);
  if (!(error instanceof AppError)) throw thrown;
  const failure =
    thrown instanceof NodeFailure ? thrown : new NodeFailure(error, frame?.step.node.ref.id, frame?.step.key);
  const message = error.explain();
  const report = ({ run, node, usage, key }: Step): void =>
    run.emit(
      { action: 'node-error', node: node.ref, message, exc_type: error.code, traceback: [], usage },
      key,
      undefined,
      error,
    );

  const target = frame?.step.node.onError;
  if (target && frame.phase === 'open' && !(error instanceof BudgetError)) {
    report(frame.step);
    const data = {
      ...frame.input,
      error: { node: failure.nodeId ?? null, code: error.code, message: explainToPerson(error) },
    };
    frame.phase = 'passing';
    frame.route = routeOf([{ target, data }]);
    return;
  }
  for (const { step, phase } of stack.reverse()) if (phase !== 'passing') report(step);
  throw failure;
}
