export { checkGrounding } from './check.ts';
export { extractFacts } from './facts/extract.ts';
export type { NoteFacts } from './facts/results.ts';
export { prepareGrounding } from './prepare.ts';
// The schemas are imported from results.ts itself, so that the server's own thread never loads the rules.
export type * from './results.ts';
