import type { z } from 'zod';
import type { Context, Surface } from './context.ts';
import type { Scope } from './scopes.ts';

export const EVERY_SURFACE: readonly Surface[] = ['mcp', 'workflow', 'web', 'cli'];

/** As a method, so that an operation with a narrower input is still an `Operation`. */
interface Stores<Input extends z.ZodType> {
  when(input: z.output<Input>): boolean;
}

/** The one definition from which MCP tools, workflow steps, web forms and the tool reference derive. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  name: string;
  /** Other names that are accepted but not listed. */
  aliases?: readonly string[];
  title: string;
  description: string;
  input: Input;
  output: Output;
  /** Null lets any caller in; the operation then shows only what the caller's scopes cover. */
  scope: Scope | null;
  effect: 'read' | 'write' | 'destructive';
  /** Repeating the call changes nothing more. */
  idempotent?: boolean;
  /** Adds to what the user keeps, so it is refused at their storage limit. */
  stores?: true | Stores<Input>['when'];
  /** Reaches an outside service, so it must not be called inside a transaction. */
  openWorld?: boolean;
  /** Who may call it. What only a person may do lists `web` and `cli` alone. */
  surfaces: readonly Surface[];
  /** The tool's `_meta`. */
  meta?: Record<string, unknown>;
  run(input: z.output<Input>, ctx: Context): Promise<z.input<Output>>;
  /** The text content, which must say all that the data does. By default, the data as JSON. */
  text?(output: z.output<Output>): string;
}

export function defineOperation<Input extends z.ZodType, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}

export function allowsSurface(operation: Operation, surface: Surface): boolean {
  return operation.surfaces.includes(surface);
}
