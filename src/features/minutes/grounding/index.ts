export { checkGrounding } from './check.ts';
export { extractFacts } from './facts/extract.ts';
export { prepareGrounding } from './prepare.ts';
export type * from './results.ts';
