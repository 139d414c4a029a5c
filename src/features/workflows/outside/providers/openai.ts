import OpenAI from 'openai';
import type { JsonObject } from '../../engine/index.ts';
import {
  DEFAULT_MAX_TOKENS,
  describesObject,
  type ModelAnswer,
  type ModelCall,
  partsOf,
  STRUCTURED_OUTPUT,
  withSystemFirst,
  wrongApi,
} from './provider.ts';

/** Strict mode guarantees the shape, but refuses a schema in which any object is open or has an optional property. */
export function isStrict(schema: JsonObject): boolean {
  return partsOf(schema).every((part) => {
    if (['allOf', 'oneOf', 'not', 'if'].some((keyword) => keyword in part)) return false;
    const required = Array.isArray(part.required) ? part.required : [];
    const isClosed =
      part.additionalProperties === false && Object.keys(part.properties ?? {}).every((key) => required.includes(key));
    return isClosed || !describesObject(part);
  });
}

/** The Responses API. */
export async function ask({ request, client, signal }: ModelCall): Promise<ModelAnswer> {
  const { model, temperature, jsonSchema: schema, maxTokens = DEFAULT_MAX_TOKENS } = request;
  const response = await new OpenAI(client).responses.create(
    {
      model,
      temperature,
      input: withSystemFirst(request) as unknown as OpenAI.Responses.ResponseInput,
      max_output_tokens: maxTokens,
      text: schema && { format: { type: 'json_schema', name: STRUCTURED_OUTPUT, schema, strict: isStrict(schema) } },
    },
    { signal },
  );
  if (!Array.isArray(response.output)) throw wrongApi('Responses API');
  // The library adds `output_text`, which would put a second copy of the answer in the data.
  const { output_text: _, ...raw } = response;
  const parts = response.output.flatMap((item) => (item.type === 'message' ? item.content : []));
  return {
    raw: raw as unknown as JsonObject,
    texts: parts.flatMap((part) => (part.type === 'output_text' ? [part.text] : [])),
    usage: response.usage as unknown as JsonObject,
    cutBy: response.status === 'incomplete' ? (response.incomplete_details?.reason ?? 'incomplete') : undefined,
    refusal: parts.find((part) => part.type === 'refusal')?.refusal,
  };
}
