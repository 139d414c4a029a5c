import { AppError } from '../../../../core/errors.ts';
import { Branch } from '../branch.ts';
import { BudgetError } from '../budget.ts';
import type { NodeCompiler } from '../format/node-compiler.ts';
import type { Definition } from '../format/schema.ts';
import { isEqual, type Json, type JsonObject, read, write } from '../json.ts';
import { hopsTo, itemsOf, routeOf, type Work } from '../plan.ts';
import { Interruption, NodeFailure } from '../run-state.ts';
import { Step } from '../step.ts';
import { walk } from '../walk.ts';
import { DEFAULT_MEMBER } from './loop.ts';

const MAX_NESTED_MAPS = 8;

/** Visits the edges for several items at once. Each item has its own copy of the data, so their order cannot matter. */
export async function compileMap(node: Definition<'map'>, compiler: NodeCompiler): Promise<Work> {
  const expression = await compiler.expression(['expr'], node.expr ?? '');
  compiler.file.writes.alias(node.expr ?? '');
  const collect = node.collect ? await compiler.expression(['collect'], node.collect) : undefined;

  return async (step, data) => {
    const { run, branch: parent } = step;
    if (parent.nesting >= MAX_NESTED_MAPS) throw new BudgetError('depth', `more than ${MAX_NESTED_MAPS} nested maps`);
    const items = itemsOf(run.admit(await expression(step, data), 1));
    const recoverable = parent.recoverable || step.node.onError !== undefined;

    const visitItem = async (index: number): Promise<Json> => {
      const branch = new Branch(run, `${step.key}[${index}]/`, recoverable, parent);
      const input = run.copy({ ...data, [node.member || DEFAULT_MEMBER]: items[index] ?? null });
      run.meter.countStep(0);
      branch.latest = input;
      await walk(branch, routeOf(hopsTo(step.node.edges, input)));
      const last = branch.result ?? branch.latest;
      return collect
        ? run.admit(await collect(new Step(branch, step.node), last), 2)
        : changedKeys(data, last, node.member);
    };
    const results = await inParallel(step, items.length, node.concurrency ?? 4, recoverable, visitItem);
    write(data, node.into || 'results', run.admit(run.copy(results), 1));
    return routeOf([]);
  };
}

function changedKeys(before: JsonObject, after: JsonObject, member?: string | null): JsonObject {
  const isNew = ([key, value]: [string, Json]): boolean =>
    key !== (member || DEFAULT_MEMBER) && !isEqual(value, read(before, key));
  return Object.fromEntries(Object.entries(after).filter(isNew));
}

/**
 * An item that waits keeps its place, and started items always finish, so no effect is abandoned midway. When the
 * run will survive a failure, the remaining items run too: otherwise timing would decide which of them had effects.
 */
async function inParallel(
  step: Step,
  count: number,
  concurrency: number,
  finishAll: boolean,
  visit: (index: number) => Promise<Json>,
): Promise<Json[]> {
  const { meter } = step.run;
  const results: Json[] = new Array(count).fill(null);
  const stops: { index: number; thrown: unknown }[] = [];
  let next = 0;
  let halted = false;
  const lane = async (): Promise<void> => {
    meter.resume();
    while (next < count && !halted) {
      const index = next++;
      try {
        results[index] = await visit(index);
      } catch (thrown) {
        stops.push({ index, thrown });
        if (isSuspension(thrown)) break;
        halted ||= !(finishAll && isOrdinaryFailure(thrown));
      }
    }
    meter.pause();
  };
  await meter.waitFor(Promise.all(Array.from({ length: Math.min(concurrency, count) }, lane)));

  const rank = (thrown: unknown): number =>
    isOrdinaryFailure(thrown) ? 2 : isSuspension(thrown) ? (halted ? 3 : 1) : 0;
  const [first] = stops.sort((a, b) => rank(a.thrown) - rank(b.thrown) || a.index - b.index);
  if (first) throw first.thrown;
  return results;
}

const isSuspension = (thrown: unknown): boolean => thrown instanceof Interruption && thrown.status === 'suspended';

function isOrdinaryFailure(thrown: unknown): boolean {
  const error = thrown instanceof NodeFailure ? thrown.error : thrown;
  return error instanceof AppError && !(error instanceof BudgetError);
}
