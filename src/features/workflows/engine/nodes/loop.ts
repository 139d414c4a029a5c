import type { Definition } from '../format/schema.ts';
import { type Json, write } from '../json.ts';
import { type Hop, itemsOf } from '../plan.ts';
import type { Work } from '../step.ts';
import type { NodeCompiler } from './compiler.ts';

export const DEFAULT_MEMBER = '__each__';

export async function compileLoop(node: Definition<'loop'>, compiler: NodeCompiler): Promise<Work> {
  const expression = await compiler.expression(['expr'], node.expr);
  const rules = await compiler.rules(node.rules);
  const member = node.member || DEFAULT_MEMBER;
  compiler.writes.aliases.push({ key: member, expression });

  return async (step, data) => {
    const { run, node } = step;
    let working = data;
    let edge = -1;
    let items: Json[] = [];
    let index = 0;

    const nextEdge = async (): Promise<Hop | undefined> => {
      if (++edge >= node.edges.length) return undefined;
      items = node.edges[edge] ? itemsOf(run.admit(await expression(step, working), 1)) : [];
      index = 0;
      return nextItem();
    };

    const nextItem = (): Hop | undefined | Promise<Hop | undefined> => {
      const target = node.edges[edge];
      // After the first visit, the working object is the latest action's data, which must stay as it was.
      if (working !== data) working = { ...working };
      while (target && index < items.length) {
        const item = items[index++] ?? null;
        write(working, member, item);
        if (!(rules[edge]?.(item) ?? true)) {
          if (index % 64 === 0) run.meter.checkTimeAndMemory();
          continue;
        }
        if (working === data) working = { ...data };
        return { target, data: working };
      }
      return nextEdge();
    };
    return nextItem;
  };
}
