import Anthropic from '@anthropic-ai/sdk';
import { jsonSchemaOutputFormat } from '@anthropic-ai/sdk/helpers/json-schema';
import type { JsonObject, OutsideServer } from '../../engine/index.ts';
import {
  DEFAULT_MAX_TOKENS,
  describesObject,
  type ModelAnswer,
  type ModelCall,
  partsOf,
  STRUCTURED_OUTPUT,
  wrongApi,
} from './provider.ts';

const FINISHED = ['end_turn', 'stop_sequence', 'tool_use'];

/** Undefined for a schema that structured output cannot express, such as an object with keys of the model's choice. */
function outputFormat(jsonSchema: JsonObject): Anthropic.JSONOutputFormat | undefined {
  const hasFreeKeys = (part: JsonObject): boolean =>
    describesObject(part) && Boolean(part.additionalProperties ?? !part.properties);
  if (partsOf(jsonSchema).some(hasFreeKeys)) return undefined;
  try {
    const { type, schema } = jsonSchemaOutputFormat(jsonSchema as { type: 'object' });
    return { type, schema };
  } catch {
    return undefined;
  }
}

function connectorsFor(servers: OutsideServer[]): Anthropic.Beta.BetaRequestMCPServerURLDefinition[] {
  // The connector tells servers apart by name.
  const namesDiffer = new Set(servers.map(({ name }) => name)).size === servers.length;
  return servers.map(({ id, name, url, headers: { authorization } }) => ({
    type: 'url',
    name: namesDiffer ? name : id,
    url,
    authorization_token: authorization?.replace(/^Bearer\s+/i, ''),
  }));
}

/** The Messages API. */
export async function ask({ request, client, signal }: ModelCall): Promise<ModelAnswer> {
  const { model, system, temperature, jsonSchema, maxTokens = DEFAULT_MAX_TOKENS } = request;
  const format = jsonSchema && outputFormat(jsonSchema);
  const connectors = connectorsFor(request.servers);
  const tools: object[] = connectors.map(({ name }) => ({ type: 'mcp_toolset', mcp_server_name: name }));
  if (jsonSchema && !format) {
    tools.push({
      name: STRUCTURED_OUTPUT,
      description: 'Always give your final answer by calling this.',
      input_schema: jsonSchema,
    });
  }
  const body = {
    model,
    system,
    temperature,
    messages: request.messages,
    max_tokens: maxTokens,
    ...(format && { output_config: { format } }),
    ...(tools.length > 0 && { tools }),
    ...(connectors.length > 0 && { mcp_servers: connectors }),
  };
  const message = await new Anthropic({ ...client, authToken: null }).messages.create(
    body as unknown as Anthropic.MessageCreateParamsNonStreaming,
    {
      signal,
      headers: {
        ...(connectors.length > 0 && { 'anthropic-beta': 'mcp-client-2026-11-21' }),
        // The library's own version of the API has no temperature.
        ...(temperature !== undefined && { 'anthropic-version': '2023-06-01' }),
      },
    },
  );
  const { content, stop_reason: stop } = message;
  if (!Array.isArray(content)) throw wrongApi('Messages API');
  const texts = content.flatMap((block) => (block.type === 'text' ? [block.text] : []));
  const given = content.flatMap((block) =>
    block.type === 'tool_use' && block.name === STRUCTURED_OUTPUT ? [JSON.stringify(block.input)] : [],
  );
  return {
    raw: message as unknown as JsonObject,
    // Text may also come before each call of a connector's tool.
    texts: jsonSchema ? [...texts, ...given].slice(-1) : texts,
    usage: message.usage as unknown as JsonObject,
    cutBy: stop && !FINISHED.includes(stop) ? stop : undefined,
    refusal: stop === 'refusal' ? (message.stop_details?.explanation ?? '') : undefined,
  };
}
