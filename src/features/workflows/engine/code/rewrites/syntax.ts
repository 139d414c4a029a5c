import type { parser } from '@lezer/python';

export interface Syntax {
  name: string;
  /** With its children already rewritten. */
  code: string;
  /** `offset` is where the child's code begins in this node's. */
  children: (Syntax & { offset: number })[];
  node: ReturnType<typeof parser.parse>['topNode'];
}

/** What the syntax tree says of the whole function. */
export interface Program {
  text: string;
  usesZones: boolean;
  /** The names of its own `def`s. */
  defines: ReadonlySet<string>;
}

/** Gives new code, or undefined to keep the node. */
export type Rewrite = (syntax: Syntax, program: Program) => string | undefined;
