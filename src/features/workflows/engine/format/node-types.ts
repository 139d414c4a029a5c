import { distance } from 'fastest-levenshtein';
import { type ActiveType, activeSchemas, type NodeDefinition } from './schema.ts';

export const NODE_TYPES = [...Object.keys(activeSchemas), 'result', 'complete'];

/** In a Jotsu file these types are generic nodes, and so they stay unless they have one of these fields. */
const ADDED_TYPES: Partial<Record<ActiveType, string[]>> = {
  openai_compatible: ['model'],
  map: ['expr'],
  sleep: ['seconds', 'until'],
  approval: ['message'],
};

export function activeTypeOf(node: NodeDefinition): ActiveType | undefined {
  if (!Object.hasOwn(activeSchemas, node.type)) return undefined;
  const type = node.type as ActiveType;
  return (ADDED_TYPES[type]?.some((field) => node[field] != null) ?? true) ? type : undefined;
}

/** Says why a passive node was probably meant to do something. */
export function doubtAbout({ type }: NodeDefinition): string | undefined {
  if (type === 'result' || type === 'complete') return undefined;
  if (NODE_TYPES.includes(type)) {
    return `Without "${ADDED_TYPES[type as ActiveType]?.join('" or "')}", this is a generic node that does nothing.`;
  }
  const meant = closest(type, NODE_TYPES);
  return meant && `"${type}" is not a known type, so this node does nothing. Did you mean "${meant}"?`;
}

/** A sentence to append, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = closest(word, candidates);
  return meant ? ` Did you mean "${meant}"?` : '';
}

function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.slice(0, 255).normalize('NFKC').trim().toLowerCase();
  const letters = (text: string): string => [...text].sort().join('');
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = distance(typed, candidate);
    const isNear = edits <= (candidate.length > 5 ? 2 : 1) || (edits === 2 && letters(typed) === letters(candidate));
    if (isNear && edits < (best?.edits ?? Infinity)) best = { candidate, edits };
  }
  return best?.candidate;
}
