import type { Json, JsonObject } from '../../engine/index.ts';
import {
  type HttpCall,
  type ModelProvider,
  type ModelReply,
  noStructuredOutput,
  STRUCTURED_OUTPUT,
} from './provider.ts';

type Block = { type: string; text?: string; name?: string; input?: Json };

/** The Messages API. */
export const anthropic: ModelProvider = {
  name: 'Anthropic',
  baseUrl: 'https://api.anthropic.com',

  request({ model, system, messages, maxTokens, temperature, jsonSchema, servers }, { apiKey }): HttpCall {
    const headers: Record<string, string> = { 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' };
    const body: Record<string, unknown> = { model, system, messages, max_tokens: maxTokens, temperature };
    // The connector tells servers apart by name.
    const namesDiffer = new Set(servers.map(({ name }) => name)).size === servers.length;
    const connected = servers.map(({ id, name, url, headers: { authorization } }) => ({
      type: 'url',
      name: namesDiffer ? name : id,
      url,
      authorization_token: authorization?.replace(/^Bearer\s+/i, ''),
    }));
    const tools: object[] = connected.map(({ name }) => ({ type: 'mcp_toolset', mcp_server_name: name }));
    if (connected.length > 0) {
      headers['anthropic-beta'] = 'mcp-client-2025-11-20';
      body.mcp_servers = connected;
    }
    if (jsonSchema) {
      tools.push({ name: STRUCTURED_OUTPUT, description: 'Give the final answer.', input_schema: jsonSchema });
      // Forcing the one tool would keep the model from using the servers' tools first.
      body.tool_choice = connected.length > 0 ? { type: 'any' } : { type: 'tool', name: STRUCTURED_OUTPUT };
    }
    if (tools.length > 0) body.tools = tools;
    return { path: '/v1/messages', headers, body };
  },

  reply(raw, { jsonSchema }): ModelReply {
    if (!Array.isArray(raw.content)) throw new Error('This is not a Messages API reply. Check the base URL.');
    const blocks = raw.content as Block[];
    const texts = blocks.flatMap(({ type, text }) => (type === 'text' && text ? [text] : []));
    const usage = { input_tokens: 0, output_tokens: 0, ...(raw.usage as JsonObject) };
    if (!jsonSchema) return { raw, texts, usage };
    const structured = blocks.findLast(({ type, name }) => type === 'tool_use' && name === STRUCTURED_OUTPUT)?.input;
    if (structured === undefined || raw.stop_reason === 'max_tokens')
      throw noStructuredOutput(`it stopped with ${raw.stop_reason}`);
    return { raw, texts, structured, usage };
  },
};
