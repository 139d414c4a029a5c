import type jsonata from 'jsonata';
import type { Reach } from '../writes.ts';

/** Syntax that gets at the data only through the names beneath it. */
const BY_NAME = new Set([
  'path',
  'name',
  'string',
  'number',
  'value',
  'binary',
  'unary',
  'filter',
  'sort',
  'block',
  'condition',
  'function',
  'apply',
]);
/** Functions that never return a part of the data which they were not given as an argument. */
const BY_ARGUMENT = new Set(['append', 'count', 'distinct', 'exists', 'not', 'reverse', 'sort', 'string', 'sum']);

interface ExpressionUses {
  /** The variables and functions that it names. Only `$eval` can reach any other. */
  variables: ReadonlySet<string>;
  reach: Reach;
}

export function usesIn(root: jsonata.ExprNode): ExpressionUses {
  const [variables, names] = [new Set<string>(), new Set<string>()];
  let isByName = true;
  const parts = new Set<object>([root]);
  for (const part of parts) {
    const { type, value } = part as { type?: string; value: string };
    if (type === 'name') names.add(value);
    if (type === 'variable') variables.add(value);
    if (type) isByName &&= type === 'variable' ? BY_ARGUMENT.has(value) : BY_NAME.has(type);
    for (const child of Object.values(part)) if (typeof child === 'object' && child !== null) parts.add(child);
  }
  return { variables, reach: isByName ? names : 'any' };
}
