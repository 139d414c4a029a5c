import type { OutsideServer } from './effects.ts';
import type { RetryPolicy } from './format/schema.ts';
import type { Sharing, Writes } from './format/writes.ts';
import type { Json, JsonObject } from './json.ts';
import type { SchemaCheck } from './language/json-schema.ts';
import type { Step } from './step.ts';
import type { NodeRef } from './trace.ts';

/** A checked and compiled workflow. It holds no state, so any number of runs may share it. */
export interface Workflow {
  id: string;
  name: string;
  description: string | null;
  inputSchema: JsonObject | null;
  /** The file as plain JSON, for storing and for sending to another thread. */
  definition: JsonObject;
  /** Every outside MCP server that the file declares, with those of nodes that have their own `url`. */
  servers: OutsideServer[];
  plan: Plan;
}

export interface Plan {
  start?: PlanNode;
  nodes: Map<string, PlanNode>;
  defaults: JsonObject;
  checkInput?: SchemaCheck;
  sharing: Sharing;
}

export interface PlanNode {
  ref: NodeRef;
  /** A null edge is unconnected, but keeps its position. */
  edges: (PlanNode | null)[];
  /** Absent on passive nodes. */
  work?: Work;
  writes?: Writes;
  hasEffect?: boolean;
  end?: PlanNode;
  onError?: PlanNode;
  retry?: RetryPolicy;
  timeoutMs?: number;
}

export interface Hop {
  target: PlanNode;
  data: JsonObject;
}
/** Gives a node's next visit each time it is called, and then undefined. */
export type Route = () => Hop | undefined | Promise<Hop | undefined>;
export type Work = (step: Step, data: JsonObject) => Promise<Route>;

/** Forgets each hop as it is taken, so that a long cycle does not hold the data of every turn. */
export function routeOf(hops: Hop[], copy = true): Route {
  hops.reverse();
  return () => {
    const hop = hops.pop();
    return hop && copy ? { target: hop.target, data: { ...hop.data } } : hop;
  };
}

export function hopsTo(edges: (PlanNode | null)[], data: JsonObject, passes?: (edge: number) => boolean): Hop[] {
  const hops: Hop[] = [];
  edges.forEach((target, index) => {
    if (target && (!passes || passes(index))) hops.push({ target, data });
  });
  return hops;
}

export const toEveryEdge = (step: Step, data: JsonObject): Route => routeOf(hopsTo(step.node.edges, data));

/** Looping over one value visits it once; over nothing, never. */
export function itemsOf(value: Json): Json[] {
  if (value === null) return [];
  return Array.isArray(value) ? [...value] : [value];
}
