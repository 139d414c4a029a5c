import type { Json, JsonObject } from '../json.ts';
import type { Step } from '../step.ts';
import type { Access } from './withheld.ts';

export interface PreparedCode {
  execute(step: Step, data: JsonObject): Promise<Json>;
  access: Access;
  /** Why the code cannot be compiled. */
  mistake?: string;
}
