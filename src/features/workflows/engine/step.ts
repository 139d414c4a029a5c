import { AppError } from '../../../core/errors.ts';
import type { Branch } from './branch.ts';
import { BudgetError } from './budget.ts';
import type { EffectReply, EffectRequest, EffectValues } from './effects.ts';
import { seededRandom } from './ids.ts';
import type { PlanNode } from './plan.ts';
import { HostFault, Interruption, type RunState } from './run-state.ts';
import type { Usage } from './trace.ts';

const MCP_TIMEOUT_MS = 60_000;
const MODEL_TIMEOUT_MS = 300_000;

/** How long one evaluation may take, and what to throw after that. */
export interface TimeLimit {
  ms: number;
  exceeded(): AppError;
}

export function evaluationLimit(ms: number, what: string): TimeLimit {
  return { ms, exceeded: () => new BudgetError('time', `${what} took more than ${ms / 1000} s`) };
}

/** One visit of one node, and that node's only way to effects, the clock and random numbers. */
export class Step {
  readonly run: RunState;
  readonly key: string;
  readonly usage: Usage[] = [];
  attempt = 1;
  /** Set early by a node whose usage must refer to its closing action. */
  closingId?: string;
  private effects = 0;
  private time?: { attempt: number; now: number };
  private generator?: () => number;

  constructor(
    readonly branch: Branch,
    readonly node: PlanNode,
  ) {
    this.run = branch.run;
    this.key = branch.nextKey(node.ref.id);
  }

  async effect<R extends EffectRequest>(request: R): Promise<EffectValues[R['kind']]> {
    const { run, node, key: step, attempt } = this;
    run.throwIfCancelled();
    const key = `${step}#${++this.effects}`;
    const timeoutMs = node.timeoutMs ?? (request.kind === 'model' ? MODEL_TIMEOUT_MS : MCP_TIMEOUT_MS);
    let reply: EffectReply;
    try {
      const effect = { key, step, nodeId: node.ref.id, attempt, timeoutMs, request };
      reply = await run.meter.waitFor(run.options.perform(effect, run.options.signal));
    } catch (error) {
      run.throwIfCancelled();
      throw new HostFault(error);
    }
    run.throwIfCancelled();
    if (reply.status === 'done') return reply.value as EffectValues[R['kind']];
    if (reply.status === 'failed') throw new AppError(reply.code, reply.message);
    run.waitingOn.push(key);
    throw new Interruption('suspended');
  }

  /** The clock is read at most once an attempt, and only by nodes that need it. */
  async now(): Promise<number> {
    if (this.time?.attempt !== this.attempt) {
      this.time = { attempt: this.attempt, now: await this.effect({ kind: 'clock' }) };
    }
    return this.time.now;
  }

  random(): number {
    this.generator ??= seededRandom(`${this.run.seed}/${this.key}`);
    return this.generator();
  }

  timeLimit(what: string): TimeLimit {
    const { evaluationMs } = this.run.meter.budgets;
    const ms = this.node.timeoutMs;
    if (ms === undefined || ms > evaluationMs) return evaluationLimit(evaluationMs, what);
    return {
      ms,
      exceeded: () => new AppError('timeout', `The node timed out: ${what} took more than ${ms / 1000} s.`),
    };
  }

  warn(message: string): void {
    this.run.warn(`Node "${this.node.ref.id}": ${message}`);
  }
}
