import { LRUCache } from 'lru-cache';
import { AppError } from '../../../core/errors.ts';
import { runFailure } from '../engine/failure.ts';
import {
  type EffectReply,
  loadWorkflow,
  type Perform,
  type RunOptions,
  type RunOutcome,
  runWorkflow,
  type Workflow,
} from '../engine/index.ts';
import { evaluationLimit } from '../engine/time-limit.ts';
import { LIMITS } from '../limits.ts';
import { unseal } from '../sealed.ts';
import type { Replay, RunStart } from './messages.ts';

const compiled = new LRUCache<string, Workflow>({
  max: 50,
  maxSize: LIMITS.sourceBytes,
  sizeCalculation: (_, source) => source.length,
});

async function compile(source: string): Promise<Workflow> {
  const workflow = compiled.get(source) ?? (await loadWorkflow(source));
  compiled.set(source, workflow);
  return workflow;
}

const INPUT_LIMIT = evaluationLimit(2000, 'checking the input');

/** Describes how the input fails the workflow's schema. A check that cannot be made is left to the run. */
export async function checkInput({ source, data }: Pick<RunStart, 'source' | 'data'>): Promise<string | undefined> {
  try {
    const { plan, checkInput: check } = await compile(source);
    return check?.({ ...plan.defaults, ...data }, INPUT_LIMIT);
  } catch (error) {
    if (error instanceof AppError) return undefined;
    throw error;
  }
}

/** Runs the workflow from its start. The journal answers what it can, and `options.perform` the rest. */
export async function replay(
  { runId, dryRun, key, start, journal }: Replay,
  options: RunOptions,
  watch: (perform: Perform) => Perform = (perform) => perform,
): Promise<RunOutcome> {
  const { source, data, seed, readOnlyTools } = unseal<RunStart>(key, start);
  const perform: Perform = async (effect) => {
    const recorded = journal.get(effect.key);
    return recorded ? unseal<EffectReply>(key, recorded) : options.perform(effect);
  };
  try {
    const workflow = await compile(source);
    for (const warning of workflow.warnings) options.onWarning?.(warning);
    const budgets = { dataBytes: LIMITS.dataBytes, ...options.budgets };
    return await runWorkflow(workflow, {
      ...options,
      runId,
      dryRun,
      data,
      seed,
      readOnlyTools,
      budgets,
      perform: watch(perform),
    });
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { status: 'failed', error: runFailure(error) };
  }
}
