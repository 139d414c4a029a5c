import type jsonata from 'jsonata';
import { builtIn } from '../jsonata-internals.ts';
import { checkSearchSize } from '../values.ts';
import { Evaluation } from './evaluation.ts';

type Matcher = (...args: unknown[]) => Promise<{ next: Matcher } | undefined>;
type Search = (this: jsonata.Focus, text: string | undefined, pattern: string | Matcher, ...rest: unknown[]) => unknown;

const SIGNATURES = {
  contains: '<s-(sf):b>',
  replace: '<s-(sf)(sf)n?:s>',
  split: '<s-(sf)n?:a<s>>',
  substringAfter: '<s-s:s>',
  substringBefore: '<s-s:s>',
};

/** JSONata's own searches never pause, however long the pattern or the replacement that each match expands. */
function bounded(search: Search): Search {
  // For a partial application such as `$split(?, ',')`, JSONata reads the names of these parameters.
  return function (text, pattern, third, fourth) {
    const evaluation = Evaluation.of(this.environment);
    const supervised =
      (matcher: Matcher): Matcher =>
      async (...args) => {
        evaluation.check();
        const match = await matcher.apply(this, args);
        return match && { ...match, next: supervised(match.next) };
      };
    if (typeof pattern === 'string') checkSearchSize(text ?? '', pattern);
    return search.call(this, text, typeof pattern === 'function' ? supervised(pattern) : pattern, third, fourth);
  };
}

export const SEARCH_FUNCTIONS: Record<string, [signature: string, implementation: Search]> = {};
for (const [name, signature] of Object.entries(SIGNATURES)) {
  SEARCH_FUNCTIONS[name] = [signature, bounded(await builtIn<Search>(name))];
}
