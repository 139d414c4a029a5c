import { Graph, layout } from '@dagrejs/dagre';
import { clip } from '../../../core/text.ts';
import { LIMITS } from '../limits.ts';

interface Drawable {
  id: string;
  type: string;
  name?: string | null;
  tool_name?: string | null;
  edges?: (string | null)[] | null;
  rules?: { type: string; value?: unknown }[] | null;
  on_error?: string | null;
  end_node_id?: string | null;
}

interface Point {
  x: number;
  y: number;
}

/** Positions are centres. */
export interface Picture {
  width: number;
  height: number;
  nodes: (Point & { id: string; label: string; detail: string; width: number; height: number })[];
  edges: (Partial<Point> & { from: string; to: string; label: string; points: Point[] })[];
  /** Nodes that did not fit. */
  omitted: number;
}

const MAX_EDGES = 2 * LIMITS.nodesDrawn;
const NODE_HEIGHT = 50;

const shorten = (text: string, characters: number): string => clip(text, characters, (part) => [...part].length);
/** The server has no fonts to measure with. East Asian characters are about twice as wide as the rest. */
const widthOf = (text: string): number => [...text].reduce((sum, char) => sum + (char > '\u2e80' ? 14 : 8), 0);

function edgeLabel({ type, rules }: Drawable, index: number): string {
  if (type === 'approval') return index === 0 ? 'approved' : 'declined';
  const rule = ['switch', 'transform', 'loop'].includes(type) ? rules?.[index] : undefined;
  if (!rule || rule.type === 'any') return '';
  if (rule.type === 'truthy' || rule.type === 'falsy') return rule.type === 'truthy' ? 'yes' : 'no';
  return shorten(`${rule.type} ${rule.value === undefined ? '' : JSON.stringify(rule.value)}`.trim(), 18);
}

function linksOf(node: Drawable): { from: string; to: string; label: string }[] {
  const targets: [string | null | undefined, string][] = [
    ...(node.edges ?? []).map((to, index): [string | null, string] => [to, edgeLabel(node, index)]),
    [node.end_node_id, 'afterwards'],
    [node.on_error, 'on error'],
  ];
  return targets.flatMap(([to, label]) => (to ? [{ from: node.id, to, label }] : []));
}

export function layOut(definition: { nodes?: Drawable[] | null }): Picture {
  const all = definition.nodes ?? [];
  const drawn = all.slice(0, LIMITS.nodesDrawn);
  if (drawn.length === 0) return { width: 0, height: 0, nodes: [], edges: [], omitted: 0 };
  // The library keeps nodes in plain objects, where an id such as "constructor" would not be safe.
  const names = new Map(drawn.map(({ id }, index) => [id, `n${index}`]));
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 24, ranksep: 34, marginx: 8, marginy: 8 });
  const nodes = drawn.map(({ id, name, type, tool_name }, index) => {
    const label = shorten(name ?? id, 28);
    const detail = shorten(type === 'tool' && tool_name ? `tool · ${tool_name}` : type, 30);
    const node = {
      id,
      label,
      detail,
      x: 0,
      y: 0,
      height: NODE_HEIGHT,
      width: Math.max(130, widthOf(label) + 32, widthOf(detail) * 0.85 + 32),
    };
    graph.setNode(`n${index}`, node);
    return node;
  });
  const links = drawn.flatMap(linksOf).filter(({ to }) => names.has(to));
  const edges = links.slice(0, MAX_EDGES).map((link, index) => {
    const edge = {
      ...link,
      points: [],
      labelpos: 'c' as const,
      width: widthOf(link.label),
      height: link.label ? 16 : 0,
    };
    graph.setEdge(names.get(link.from) as string, names.get(link.to) as string, edge, `e${index}`);
    return edge;
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, nodes, edges, omitted: all.length - drawn.length };
}
