import { AppError } from '../../../../core/errors.ts';
import { isObject, type JsonObject, read, write } from '../json.ts';
import type { Expression } from '../language/expression.ts';
import type { SchemaCheck } from '../language/json-schema.ts';
import type { Step } from '../step.ts';
import { copyJson } from '../values.ts';

/** Builds and checks the arguments of one tool. */
export interface ToolInput {
  /** Takes from the data the properties that the tool declares. */
  selected(step: Step, data: JsonObject): JsonObject;
  /** Evaluates the node's `arguments`, leaving out those that match nothing. */
  mapped(step: Step, data: JsonObject, mapping: [string, Expression][]): Promise<JsonObject>;
}

export async function toolInput(step: Step, tool: string, inputSchema: JsonObject): Promise<ToolInput> {
  const properties = isObject(inputSchema.properties) ? inputSchema.properties : {};
  const check = await lenientCheck(step, inputSchema, properties);
  const verify = (step: Step, values: JsonObject): void => {
    const mismatch = check?.(values, step.timeLimit("checking a tool's arguments"));
    if (mismatch) throw new AppError('invalid_arguments', `The arguments do not fit the tool "${tool}": ${mismatch}.`);
  };
  return {
    selected(step, data): JsonObject {
      verify(step, data);
      const args: JsonObject = {};
      for (const key of Object.keys(properties)) {
        if (Object.hasOwn(data, key)) write(args, key, read(data, key) ?? null);
        else if (key === 'kwargs') args.kwargs = data;
      }
      return step.run.copy(args);
    },
    async mapped(step, data, mapping): Promise<JsonObject> {
      const args: JsonObject = {};
      for (const [key, expression] of mapping) {
        const value = await expression(step, data);
        if (value !== undefined) write(args, key, value as JsonObject);
      }
      verify(step, step.run.admit(args) as JsonObject);
      return copyJson(args);
    },
  };
}

/** The format checks all of the data, so extra properties must pass, and `kwargs` is filled in afterwards. */
async function lenientCheck(
  step: Step,
  inputSchema: JsonObject,
  declared: JsonObject,
): Promise<SchemaCheck | undefined> {
  const { additionalProperties: _extra, unevaluatedProperties: _rest, propertyNames: _names, ...schema } = inputSchema;
  const { kwargs: _kwargs, ...properties } = declared;
  const required = Array.isArray(schema.required) ? schema.required.filter((key) => key !== 'kwargs') : [];
  const { compileSchema } = await import('../language/json-schema.ts');
  try {
    return await compileSchema({ ...schema, properties, required });
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    step.warn(`the tool's arguments are left for the server to check. ${error.message}`);
    return undefined;
  }
}
