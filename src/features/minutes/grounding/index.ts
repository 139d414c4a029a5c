export { checkGrounding } from './check.ts';
export { extractFacts } from './facts/extract.ts';
export type * from './results.ts';
