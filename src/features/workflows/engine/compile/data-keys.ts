import { activeSchemas, type WorkflowDefinition } from '../format/schema.ts';

/** Whether the data that reaches a node may hold this key, going by the file alone. In doubt it may. */
export type MayHold = (key: string, nodeId: string) => boolean;

const NAMES_WHAT_IT_WRITES = new Set(['switch', 'transform', 'pick', 'loop', 'map', 'sleep']);

export function keysOfData({ data, event, nodes }: WorkflowDefinition): MayHold {
  const leading = (nodes ?? []).filter((node) => node.edges?.length || node.end_node_id || node.on_error);
  const writesAnything = leading.filter(
    ({ type, member }) => Object.hasOwn(activeSchemas, type) && !NAMES_WHAT_IT_WRITES.has(type) && !member,
  );
  let named: Set<string> | undefined;
  return (key, nodeId) => {
    named ??= new Set(JSON.stringify([data, event?.json_schema, leading]).match(/\w+/g));
    return named.has(key) || writesAnything.some(({ id }) => id !== nodeId);
  };
}
