import type { ServerResponse } from 'node:http';
import { loopback } from '../../../test/outbound/loopback.ts';
import type { Data } from '../../../test/support/client.ts';

interface Call {
  tool: string;
  args: object;
}

/** How one maker's API lists tools, hands back their results, and streams an answer. */
interface Api {
  path: RegExp;
  tools(request: Data): { name: string; namespace?: string }[];
  results(request: Data): unknown[];
  say(text: string): object[];
  call(tool: { name: string; namespace?: string }, args: object, id: string): object[];
}

function anthropicMessage(content_block: object, delta: object, stop_reason: string) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = {
    id: `msg_${crypto.randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model: 'stand-in',
    content: [],
    usage,
  };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
}

const openAiResponse = (item: object) => [
  { type: 'response.created', response: { id: 'resp' } },
  { type: 'response.output_item.done', item },
  { type: 'response.completed', response: { id: 'resp' } },
];

const geminiCandidate = (part: object) => [
  { candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] },
];

const APIS: Api[] = [
  {
    path: /\/messages(\?|$)/,
    tools: ({ tools = [] }) => tools,
    results: ({ messages }) => messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result'),
    say: (text) => anthropicMessage({ type: 'text', text: '' }, { type: 'text_delta', text }, 'end_turn'),
    call: ({ name }, args, id) =>
      anthropicMessage(
        { type: 'tool_use', id, name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(args) },
        'tool_use',
      ),
  },
  {
    path: /\/responses$/,
    tools: ({ tools = [] }) =>
      tools.flatMap((tool) => tool.tools?.map(({ name }) => ({ name, namespace: tool.name })) ?? tool),
    results: ({ input }) => input.filter(({ type }) => type === 'function_call_output'),
    say: (text) => openAiResponse({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }),
    call: ({ name, namespace }, args, call_id) =>
      openAiResponse({ type: 'function_call', call_id, name, namespace, arguments: JSON.stringify(args) }),
  },
  {
    path: /:streamGenerateContent/,
    tools: ({ tools = [] }) => tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
    results: ({ contents }) => contents.flatMap(({ parts }) => parts).filter((part) => part.functionResponse),
    say: (text) => geminiCandidate({ text }),
    call: ({ name }, args) => geminiCandidate({ functionCall: { name, args } }),
  },
];

function stream(response: ServerResponse, events: Data[]) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events)
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
  response.end();
}

/** A model that makes these calls one by one, and then says its last words. */
export async function startModel(calls: Call[], lastWords: string) {
  const seen = { tools: [] as string[], results: [] as string[] };
  const { url } = await loopback(({ url: path, body }, response) => {
    const api = APIS.find((each) => each.path.test(path));
    if (!api) return response.writeHead(404).end();
    const request = JSON.parse(body);
    const [tools, results] = [api.tools(request), api.results(request)];
    // Requests without tools are an agent's side jobs, such as naming the session.
    if (tools.length > 0)
      Object.assign(seen, {
        tools: tools.map(({ name }) => name),
        results: results.map((each) => JSON.stringify(each)),
      });
    const next = calls[results.length];
    const tool = next && tools.find(({ name }) => name?.replace(/^.*minutehand_+/, '') === next.tool);
    stream(response, tool ? api.call(tool, next.args, `call_${results.length}`) : api.say(lastWords));
  });
  return { url, seen };
}
