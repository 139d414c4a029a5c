import { delegatePython } from '../engine/code/python-pool.ts';
import { askMainThread } from './python.ts';

delegatePython(askMainThread);

export { check, outline } from './definition.ts';
export { execute } from './execute.ts';
export { inspect } from './inspect.ts';
export { checkInput } from './replay.ts';
