import { Branch } from '../branch.ts';
import { BudgetError } from '../budget.ts';
import type { Definition } from '../format/schema.ts';
import { isEqual, type Json, type JsonObject, read, write } from '../json.ts';
import { hopsTo, itemsOf, routeOf } from '../plan.ts';
import { Step, type Work } from '../step.ts';
import { walk } from '../walk.ts';
import type { NodeCompiler } from './compiler.ts';
import { DEFAULT_MEMBER } from './loop.ts';
import { inParallel } from './parallel.ts';

const MAX_NESTED_MAPS = 8;

/** Visits the edges for several items at once. Each item has its own copy of the data, so their order cannot matter. */
export async function compileMap(node: Definition<'map'>, compiler: NodeCompiler): Promise<Work> {
  const expression = await compiler.expression(['expr'], node.expr ?? '');
  compiler.writes.aliases.push({ expression });
  const { works } = compiler.file;
  const member = node.member || DEFAULT_MEMBER;
  const collect = node.collect ? await compiler.expression(['collect'], node.collect) : undefined;

  return async (step, data) => {
    const { run, branch: parent } = step;
    if (parent.nesting >= MAX_NESTED_MAPS) throw new BudgetError('depth', `more than ${MAX_NESTED_MAPS} nested maps`);
    const items = itemsOf(run.admit(await expression(step, data), 1));
    const recoverable = parent.recoverable || step.node.onError !== undefined;
    const untouched = untouchedValues(step, data);

    const visitItem = async (index: number): Promise<Json> => {
      const branch = new Branch(run, `${step.key}[${index}]/`, recoverable, parent, untouched);
      const input = { ...branch.copy(data), [member]: run.copy(items[index] ?? null) };
      run.meter.countStep(0);
      branch.latest = input;
      await walk(works, branch, routeOf(hopsTo(step.node.edges, input)));
      const last = branch.result ?? branch.latest;
      return collect ? run.admit(await collect(new Step(branch, step.node), last), 2) : changedKeys(data, last, member);
    };
    const results = await inParallel(step, items.length, node.concurrency ?? 4, recoverable, visitItem);
    write(data, node.into || 'results', run.admit(run.copy(results), 1));
    return routeOf([]);
  };
}

/** The values of the data that no node under the map can change, which its items therefore need not copy. */
function untouchedValues({ run, node }: Step, data: JsonObject): Set<Json> {
  // A mock that is an array may lead to any node.
  const body = new Set(Object.values(run.mocks).some(Array.isArray) ? run.plan.nodes.values() : node.edges);
  for (const visited of body) {
    for (const next of [...(visited?.edges ?? []), visited?.end, visited?.onError]) body.add(next ?? null);
  }
  const writes = [...body].flatMap((visited) => visited?.writes ?? []);
  const reached = Object.keys(data).filter((key) => writes.some((one) => one.reaches(key)));
  const untouched = new Set(Object.values(data));
  for (const key of reached) untouched.delete(data[key] ?? null);
  return untouched;
}

function changedKeys(before: JsonObject, after: JsonObject, member: string): JsonObject {
  const isNew = ([key, value]: [string, Json]): boolean => key !== member && !isEqual(value, read(before, key));
  return Object.fromEntries(Object.entries(after).filter(isNew));
}
