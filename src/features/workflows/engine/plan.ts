import type { RetryPolicy } from './format/schema.ts';
import type { Json, JsonObject } from './json.ts';
import type { NodeRef } from './trace.ts';
import type { Sharing, Writes } from './writes.ts';

export interface Plan {
  start?: PlanNode;
  nodes: Map<string, PlanNode>;
  defaults: JsonObject;

  sharing: Sharing;
}

export interface PlanNode {
  ref: NodeRef;
  /** A null edge is unconnected, but keeps its position. */
  edges: (PlanNode | null)[];
  /** Absent on passive nodes. */
  writes?: Writes;
  hasEffect?: boolean;
  /** The name of the host's own tool that it calls. */
  ownTool?: string;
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

/** Looping over one value visits it once; over nothing, never. */
export function itemsOf(value: Json): Json[] {
  if (value === null) return [];
  return Array.isArray(value) ? [...value] : [value];
}
