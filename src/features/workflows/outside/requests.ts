import type { Client, Prompt, Tool } from '@modelcontextprotocol/client';
import { AppError } from '../../../core/errors.ts';
import type { Content, EffectValue, Json, JsonObject, McpRequest } from '../engine/index.ts';

export interface CallOptions {
  timeout: number;
  signal?: AbortSignal;
}

/** Answers the engine's MCP requests through a connected client. Each list is read once, with all its pages. */
export function answerer(client: Client): (request: McpRequest, call: CallOptions) => Promise<EffectValue> {
  const tool = catalog<Tool>('tool', async (call) => (await client.listTools(undefined, call)).tools);
  const prompt = catalog<Prompt>('prompt', async (call) => (await client.listPrompts(undefined, call)).prompts);

  return async (request, call) => {
    switch (request.kind) {
      case 'describe_tool':
        return { inputSchema: (await tool(request.name, call)).inputSchema as JsonObject };
      case 'call_tool': {
        // The client would check the output against the server's own schema, whose patterns nothing bounds.
        const { outputSchema: _, ...toolDefinition } = await tool(request.name, call);
        const result = await client.callTool(
          { name: request.name, arguments: request.arguments },
          { ...call, toolDefinition },
        );
        const { content = [], structuredContent, isError } = result;
        return { content: content.map(textOnly), structuredContent: structuredContent as Json | undefined, isError };
      }
      case 'read_resource': {
        const { contents } = await client.readResource({ uri: request.uri }, { ...call, cacheMode: 'bypass' });
        return {
          contents: contents.map((item) => ('text' in item ? { mimeType: item.mimeType, text: item.text } : {})),
        };
      }
      case 'describe_prompt':
        return { arguments: (await prompt(request.name, call)).arguments?.map(({ name }) => name) ?? [] };
      case 'get_prompt': {
        const { messages } = await client.getPrompt({ name: request.name, arguments: request.arguments }, call);
        return { messages: messages.map(({ content }) => ({ content: textOnly(content) })) };
      }
    }
  };
}

/** The engine drops other content, so a journal need not store it. */
const textOnly = ({ type, text }: Content): Content => (type === 'text' ? { type, text } : { type });

function catalog<T extends { name: string }>(
  kind: 'tool' | 'prompt',
  list: (call: CallOptions) => Promise<T[]>,
): (name: string, call: CallOptions) => Promise<T> {
  let entries: Promise<Map<string, T>> | undefined;
  return async (name, call) => {
    entries ??= list(call).then(
      (items) => new Map(items.map((item) => [item.name, item])),
      (error) => {
        entries = undefined;
        throw error;
      },
    );
    const known = await entries;
    const entry = known.get(name);
    if (entry) return entry;
    throw new AppError(`${kind}_not_found`, `The server has no ${kind} called "${name}".`, {
      choices: [...known.keys()].slice(0, 50),
    });
  };
}
