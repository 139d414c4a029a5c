export type * from './contract.ts';
export * from './effects.ts';
export type { Json, JsonObject } from './json.ts';
export type * from './trace.ts';
