import { AppError } from '../../../core/errors.ts';
import type { Branch } from './branch.ts';
import type { EffectReply, EffectRequest, EffectValues } from './effects.ts';
import { seededRandom } from './ids.ts';
import type { JsonObject } from './json.ts';
import { hopsTo, type PlanNode, type Route, routeOf } from './plan.ts';
import { HostFault, Interruption, type RunState } from './run-state.ts';
import { evaluationLimit, type TimeLimit } from './time-limit.ts';
import type { Usage } from './trace.ts';

const MCP_TIMEOUT_MS = 60_000;
const MODEL_TIMEOUT_MS = 300_000;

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
    // A journal may hold a reading of the clock that the step no longer needs. No other reply is a number.
    if (reply.status === 'done' && typeof reply.value === 'number' && request.kind !== 'clock')
      return this.effect(request);
    if (reply.status === 'done') return reply.value as EffectValues[R['kind']];
    if (reply.status === 'failed') throw new AppError(reply.code, reply.message, reply.advice);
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
    this.generator ??= this.randomSequence();
    return this.generator();
  }

  /** The step's random numbers, from the first. */
  randomSequence(): () => number {
    return seededRandom(`${this.run.seed}/${this.key}`);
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

export type Work = (step: Step, data: JsonObject) => Promise<Route>;
/** What each active node does. */
export type Works = Map<PlanNode, Work>;

export const toEveryEdge = (step: Step, data: JsonObject): Route => routeOf(hopsTo(step.node.edges, data));
