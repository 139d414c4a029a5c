export interface Syntax {
  name: string;
  /** With its children already rewritten. */
  code: string;
  /** `offset` is where the child's code begins in this node's. */
  children: (Syntax & { offset: number })[];
  node: { from: number; to: number; parent: { name: string; getChild(name: string): unknown } | null };
}

/** Gives new code, or undefined to keep the node. `source` is the whole function. */
export type Rewrite = (syntax: Syntax, source: string) => string | undefined;

export const usesZones = (source: string): boolean => source.includes('ZoneInfo');
