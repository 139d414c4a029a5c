import { AppError } from '../../../../core/errors.ts';
import type { Definition } from '../format/schema.ts';
import { isObject, type Json, type JsonObject } from '../json.ts';
import { type Route, routeOf } from '../plan.ts';
import type { Step } from '../step.ts';
import { toEveryEdge, type Work } from '../step.ts';
import type { NodeCompiler } from './compiler.ts';

/** Only a warning, because a Jotsu file runs as long as its broken code is not reached. */
const WILL_FAIL = 'This node will fail if it is reached.';

export async function compileScript(node: Definition<'script'>, compiler: NodeCompiler): Promise<Work> {
  const { prepareScript } = await import('../code/script.ts');
  const { execute, mistake } = await prepareScript(node.script, visibleDefinition(node));
  if (mistake) compiler.warn(['script'], `${WILL_FAIL} ${mistake}`);
  return async (step, data) => dispatch(step, await execute(step, data));
}

export async function compileFunction(node: Definition<'function'>, compiler: NodeCompiler): Promise<Work> {
  const { preparePython } = await import('../code/python.ts');
  const { execute, reach, mistake } = await preparePython(node.function, visibleDefinition(node));
  compiler.writes.inCode = reach;
  if (mistake) compiler.warn(['function'], `${WILL_FAIL} ${mistake}`);
  return async (step, data) => dispatch(step, await execute(step, data));
}

function visibleDefinition(node: Definition<'script' | 'function'>): JsonObject {
  const defaults = { description: null, metadata: null, rules: null, end_node_id: null };
  return { ...defaults, ...node, name: node.name ?? node.id, edges: node.edges ?? [] } as JsonObject;
}

/** An object goes to every edge, and element i of an array to edge i. Anything else ends the path. */
function dispatch(step: Step, output: Json): Route {
  if (isObject(output)) return toEveryEdge(step, output);
  const hops = step.node.edges.flatMap((target, index) => {
    const data = Array.isArray(output) ? (output[index] ?? null) : null;
    if (!target || data === null) return [];
    if (isObject(data)) return [{ target, data }];
    throw new AppError('invalid_value', `Element ${index} of the returned array must be an object or null.`);
  });
  return routeOf(hops);
}
