import type { Json, JsonObject } from '../../engine/index.ts';
import {
  type HttpCall,
  type ModelProvider,
  type ModelReply,
  noStructuredOutput,
  parseStructured,
  STRUCTURED_OUTPUT,
  withSystemFirst,
} from './provider.ts';

type Item = { type: string; content?: { type: string; text?: string; refusal?: string }[] };

/** The Responses API. */
export const openai: ModelProvider = {
  name: 'OpenAI',
  baseUrl: 'https://api.openai.com/v1',

  request(request, { apiKey }): HttpCall {
    const { model, maxTokens, temperature, jsonSchema: schema } = request;
    const text = schema && {
      format: { type: 'json_schema', name: STRUCTURED_OUTPUT, schema, strict: isStrict(schema) },
    };
    return {
      path: '/responses',
      headers: { authorization: `Bearer ${apiKey}` },
      body: { model, input: withSystemFirst(request), max_output_tokens: maxTokens, temperature, text },
    };
  },

  reply(raw, { jsonSchema }): ModelReply {
    if (raw.error) throw new Error(String((raw.error as JsonObject).message));
    if (!Array.isArray(raw.output)) throw new Error('This is not a Responses API reply. Check the base URL.');
    // `output_text` is a convenience of OpenAI's libraries, not a field of the response.
    const parts = (raw.output as Item[]).flatMap(({ type, content }) => (type === 'message' && content) || []);
    const refusal = parts.find(({ type }) => type === 'refusal');
    if (refusal) throw new Error(`The model refused. ${refusal.refusal}`);
    const texts = parts.flatMap(({ type, text }) => (type === 'output_text' && text ? [text] : []));
    const usage = { input_tokens: 0, output_tokens: 0, ...(raw.usage as JsonObject) };
    if (!jsonSchema) return { raw, texts, usage };
    if (raw.status === 'incomplete') throw noStructuredOutput(JSON.stringify(raw.incomplete_details ?? 'incomplete'));
    return { raw, texts, structured: parseStructured(texts.join('')), usage };
  },
};

/** Strict mode guarantees the shape, but refuses a schema in which any object is open or has an optional property. */
function isStrict(schema: Json): boolean {
  if (typeof schema !== 'object' || schema === null) return true;
  if (Array.isArray(schema)) return schema.every(isStrict);
  if ([schema.type].flat().includes('object')) {
    const required = Array.isArray(schema.required) ? schema.required : [];
    const isClosed = schema.additionalProperties === false;
    if (!isClosed || Object.keys(schema.properties ?? {}).some((key) => !required.includes(key))) return false;
  }
  return !['allOf', 'oneOf', 'not', 'if'].some((keyword) => keyword in schema) && Object.values(schema).every(isStrict);
}
