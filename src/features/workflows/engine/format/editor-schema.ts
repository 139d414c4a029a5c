import { z } from 'zod';
import type { JsonObject } from '../json.ts';
import { NODE_TYPES } from './node-types.ts';
import { activeSchemas, nodeSchema, workflowSchema } from './schema.ts';

function convert(schema: z.ZodType): JsonObject {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
  return converted as JsonObject;
}

/** The content of schemas/workflow.schema.json. Draft 7 is the one that editors support best. */
export function editorSchema(): JsonObject {
  const type = z.union([
    z.enum(NODE_TYPES),
    z.string().describe('Any other type is a generic node, which only reports its data.'),
  ]);
  const node = {
    ...convert(nodeSchema.extend({ type })),
    allOf: Object.entries(activeSchemas).map(([name, fields]) => ({
      if: { properties: { type: { const: name } }, required: ['type'] },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: convert(fields),
    })),
  };
  const workflow = convert(workflowSchema);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Minutehand workflow',
    allowComments: true,
    allowTrailingCommas: true,
    ...workflow,
    properties: { ...(workflow.properties as JsonObject), nodes: { type: ['array', 'null'], items: node } },
  };
}
