import type { Definition } from '../format/schema.ts';
import { type JsonObject, read, write } from '../json.ts';
import { hopsTo, routeOf } from '../plan.ts';
import { toEveryEdge, type Work } from '../step.ts';
import type { NodeCompiler } from './compiler.ts';

export async function compileSwitch(node: Definition<'switch'>, compiler: NodeCompiler): Promise<Work> {
  const expression = node.expr ? await compiler.expression(['expr'], node.expr) : undefined;
  const rules = await compiler.rules(node.rules);
  return async (step, data) => {
    const subject = expression ? step.run.admit(await expression(step, data)) : data;
    return routeOf(hopsTo(step.node.edges, data, (edge) => rules[edge]?.(subject) ?? true));
  };
}

export async function compilePick(node: Definition<'pick'>, compiler: NodeCompiler): Promise<Work> {
  const expressions = await compiler.expressions('expressions', node.expressions);
  for (const [key, expression] of expressions) compiler.writes.aliases.push({ key, expression });
  return async (step, data) => {
    const picked: JsonObject = {};
    for (const [key, expression] of expressions) {
      write(picked, key, step.run.admit(await expression(step, data), 1, read(data, key)));
    }
    step.run.checkTotalSize(picked);
    return toEveryEdge(step, picked);
  };
}
