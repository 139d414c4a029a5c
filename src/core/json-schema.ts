import { z } from 'zod';

export interface JsonSchema {
  type?: string | string[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  additionalProperties?: unknown;
  [keyword: string]: unknown;
}

const exactSchemas = new WeakMap<z.ZodType, JsonSchema>();

/** The input as JSON Schema, with nothing left out. */
export function exactInputSchema(input: z.ZodType): JsonSchema {
  let schema = exactSchemas.get(input);
  if (!schema) {
    schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }) as JsonSchema;
    exactSchemas.set(input, schema);
  }
  return schema;
}

function without(schema: JsonSchema, keywords: ReadonlySet<string>): JsonSchema {
  const kept: JsonSchema = Object.fromEntries(
    Object.entries(schema).filter(
      ([keyword, value]) =>
        !keywords.has(keyword) && !(typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER),
    ),
  );
  if (kept.properties) {
    const properties = Object.entries(kept.properties).map(([name, value]) => [name, without(value, keywords)]);
    kept.properties = Object.fromEntries(properties);
  }
  if (kept.items) kept.items = without(kept.items, keywords);
  if (kept.anyOf) kept.anyOf = kept.anyOf.map((choice) => without(choice, keywords));
  return kept;
}

// Some Gemini integrations reject these. The server still enforces them.
const NOT_PORTABLE = new Set([
  '$schema',
  'additionalProperties',
  'propertyNames',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'format',
  'pattern',
]);

export function listedInputSchema(input: z.ZodType): JsonSchema {
  return without(exactInputSchema(input), NOT_PORTABLE);
}

/** The type alone, without the fields of an object. */
function outline(schema: JsonSchema): JsonSchema {
  if (schema.anyOf) return { anyOf: schema.anyOf.map(outline) };
  if (schema.items) return { type: 'array', items: outline(schema.items) };
  return schema.properties ? { type: 'object' } : schema;
}

export const exactOutputSchema = (output: z.ZodType): JsonSchema =>
  z.toJSONSchema(output, { unrepresentable: 'any' }) as JsonSchema;

/**
 * Each field in outline, because every listed byte costs each conversation context; `invoke` checks the whole.
 * Allows extra properties, so that adding a field does not break a client that has cached the schema.
 */
export function listedOutputSchema(output: z.ZodType): JsonSchema {
  const schema = without(exactOutputSchema(output), NOT_PORTABLE);
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, outline(field)]);
  return { ...schema, properties: Object.fromEntries(fields) };
}
