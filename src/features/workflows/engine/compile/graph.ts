import { activeTypeOf, didYouMean, doubtAbout } from '../format/node-types.ts';
import { activeSchemas, type Definition, type WorkflowDefinition } from '../format/schema.ts';
import type { Path, Source } from '../format/source.ts';
import { warnOfUnknownFields } from '../format/unknown-fields.ts';
import { type FileFacts, NodeCompiler } from '../nodes/compiler.ts';
import { NODE_KINDS } from '../nodes/index.ts';
import type { Plan, PlanNode } from '../plan.ts';
import type { Work } from '../step.ts';
import { sharingAmong } from '../writes.ts';

/** Compiles every node and links it to its targets. */
export async function compileGraph(
  source: Source,
  workflow: WorkflowDefinition,
  file: FileFacts,
): Promise<Pick<Plan, 'nodes' | 'start' | 'sharing'>> {
  const nodes = new Map<string, PlanNode>();
  const pairs = (workflow.nodes ?? []).map((definition, index) => {
    const { id, name, type } = definition;
    const node: PlanNode = { ref: { id, name: name ?? id, type }, edges: [] };
    if (nodes.has(id)) source.error(['nodes', index, 'id'], `Duplicate id: another node is already called "${id}".`);
    else nodes.set(id, node);
    return { definition, node, at: ['nodes', index] };
  });

  const find = (id: string | null | undefined, at: Path): PlanNode | undefined => {
    if (id === null || id === undefined || source.isFull) return undefined;
    if (nodes.has(id)) return nodes.get(id);
    source.error(at, `There is no node "${id}".${didYouMean(id, nodes.keys())}`);
    return undefined;
  };

  for (const { definition, node, at } of pairs) {
    node.edges = (definition.edges ?? []).map((id, edge) => find(id, [...at, 'edges', edge]) ?? null);
    const type = activeTypeOf(definition);
    if (!type) {
      const doubt = doubtAbout(definition);
      if (doubt) source.warn([...at, 'type'], doubt);
    } else if (source.conforms(activeSchemas[type], definition, at)) {
      const { end_node_id, on_error, timeout_seconds, retry } = definition as Definition<'tool'>;
      const kind = NODE_KINDS[type];
      const compile = kind.compile as (definition: unknown, compiler: NodeCompiler) => Promise<Work>;
      const compiler = new NodeCompiler(source, at, file);
      file.works.set(node, await compile(definition, compiler));
      node.ownTool = compiler.ownTool;
      node.writes = compiler.writes;
      node.hasEffect = kind.calls;
      node.end = find(end_node_id, [...at, 'end_node_id']);
      node.onError = find(on_error, [...at, 'on_error']);
      if (timeout_seconds) node.timeoutMs = Math.ceil(timeout_seconds * 1000);
      if (retry && kind.calls) node.retry = retry;
      else if (retry) source.warn([...at, 'retry'], 'Only tool, resource, prompt and model nodes are retried.');
    }
  }
  const start = find(workflow.start_node_id, ['start_node_id']) ?? pairs[0]?.node;
  warnOfUnknownFields(source, workflow);
  return { nodes, start, sharing: sharingAmong(pairs.flatMap(({ node }) => node.writes ?? [])) };
}

/** A forgotten edge lets a run succeed without its work. */
export function warnOfIdleCalls(source: Source, { nodes, start }: Pick<Plan, 'nodes' | 'start'>): void {
  // Another problem, such as a misspelt "edges", is likely the cause.
  if (source.problems.length > 0) return;
  const reached = new Set<PlanNode | null | undefined>([start]);
  for (const node of reached) for (const next of node ? [...node.edges, node.end, node.onError] : []) reached.add(next);
  const all = [...nodes.values()];
  const idle = all.findIndex((node) => node.hasEffect && !reached.has(node));
  if (idle >= 0) source.warn(['nodes', idle, 'id'], 'No path leads to this node, so it never runs. Add it to "edges".');
}
