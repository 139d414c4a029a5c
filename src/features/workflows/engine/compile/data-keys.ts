import { activeSchemas, type NodeDefinition, type WorkflowDefinition } from '../format/schema.ts';
import { isObject } from '../json.ts';

/** What could put this key in the data that reaches a node, going by the file alone. In doubt, the file could. */
export type SupplierOf = (key: string, nodeId: string) => 'the file' | 'only the input' | 'nothing';

const NAMES_WHAT_IT_WRITES = new Set(['switch', 'transform', 'pick', 'loop', 'map', 'sleep', 'approval']);
const WRITES_ONLY_ITS_MEMBER = new Set(['tool', 'resource', 'prompt']);

const partsThatNameKeys = ({ id: _id, name: _name, ...settings }: NodeDefinition): unknown =>
  WRITES_ONLY_ITS_MEMBER.has(settings.type) ? settings.member : settings;

/** The nodes that the input's keys can reach. A pick passes only its own along its edges. */
function reachedByInput({ nodes, start_node_id }: WorkflowDefinition): Set<unknown> {
  const byId = new Map<unknown, NodeDefinition>(nodes?.map((node) => [node.id, node]));
  const reached = new Set<unknown>([start_node_id || nodes?.[0]?.id]);
  for (const id of reached) {
    const node = byId.get(id);
    const edges = (node?.type !== 'pick' && node?.edges) || [];
    for (const next of [...edges, node?.end_node_id, node?.on_error]) reached.add(next);
  }
  return reached;
}

export function suppliersIn(definition: WorkflowDefinition): SupplierOf {
  const { data, event } = definition;
  const nodes = definition.nodes ?? [];
  const schema = event?.json_schema;
  const isClosed = isObject(schema) && schema.additionalProperties === false && !schema.patternProperties;
  const writingAnything = nodes.filter(
    ({ type, member }) =>
      Object.hasOwn(activeSchemas, type) &&
      !NAMES_WHAT_IT_WRITES.has(type) &&
      !(WRITES_ONLY_ITS_MEMBER.has(type) && member),
  );
  let found: { inNodes: Set<string>; inInput: Set<string>; reached: Set<unknown> } | undefined;
  const wordsIn = (value: unknown): Set<string> => new Set(JSON.stringify(value).match(/\w+/g));
  return (key, nodeId) => {
    found ??= {
      inNodes: wordsIn(nodes.map(partsThatNameKeys)),
      inInput: wordsIn([data, schema]),
      reached: reachedByInput(definition),
    };
    if (found.inNodes.has(key) || writingAnything.some(({ id }) => id !== nodeId)) return 'the file';
    if (!found.reached.has(nodeId)) return 'nothing';
    if (found.inInput.has(key)) return 'the file';
    return isClosed ? 'nothing' : 'only the input';
  };
}
