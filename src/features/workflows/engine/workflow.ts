import type { OutsideServer } from './effects.ts';
import type { JsonObject } from './json.ts';
import type { SchemaCheck } from './language/json-schema.ts';
import type { Plan } from './plan.ts';
import type { Works } from './step.ts';

/** A checked and compiled workflow. It holds no state, so any number of runs may share it. */
export interface Workflow {
  id: string;
  name: string;
  description: string | null;
  inputSchema: JsonObject | null;
  /** The file as plain JSON, for storing and for sending to another thread. */
  definition: JsonObject;
  /** Every outside MCP server that the file declares, with those of nodes that have their own `url`. */
  servers: OutsideServer[];
  /** What validation doubted, one line each. */
  warnings: string[];
  plan: Plan;
  works: Works;
  checkInput?: SchemaCheck;
}
