import type { Json, JsonObject } from '../json.ts';
import type { Step } from '../step.ts';

export interface PreparedCode {
  execute(step: Step, data: JsonObject): Promise<Json>;
  /** Why the code cannot be compiled. */
  mistake?: string;
}
