export { check, outline } from './definition.ts';
export { execute } from './execute.ts';
export { inspect } from './inspect.ts';
