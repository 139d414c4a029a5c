import { z } from 'zod';

const id = z
  .string()
  .max(255)
  .regex(/^[a-z0-9:_-]+$/, 'An id may hold only lower-case letters, digits, ":", "_" and "-"');
const text = (description: string): z.ZodOptional<z.ZodNullable<z.ZodString>> =>
  z.string().nullish().describe(description);
const object = z.record(z.string(), z.unknown());
const expression = z.string().describe('A JSONata expression over the data.');
const url = z
  .url({ protocol: /^https?$/, error: 'This must be a URL that starts with https:// or http://' })
  .refine(
    (text) => !/^\w+:\/\/[^/?#]*@/.test(text),
    'Put the name and password in an authorization header, not in the URL',
  );
const headerValue = z.string().regex(/^[\t -~\u00a0-\u00ff]*$/, 'A header may hold only Latin-1 text on one line');
const headers = z.record(z.string(), headerValue).nullish().describe('HTTP headers, such as authorization.');
const seconds = z
  .number()
  .min(0)
  .max(366 * 86_400);
const member = text('The key of the data that receives the output.');

const clientInfo = z
  .looseObject({
    client_id: z.string().nullish(),
    client_secret: z.string().nullish(),
    redirect_uris: z.array(z.string()),
    token_endpoint_auth_method: z.string().nullish(),
  })
  .nullish()
  .describe('A registered OAuth client, for servers without dynamic registration.');

const server = z.looseObject({
  id,
  url,
  name: z.string().nullish(),
  headers,
  metadata: object.nullish(),
  client_info: clientInfo,
});

const rule = z.discriminatedUnion('type', [
  z.looseObject({ type: z.enum(['any', 'truthy', 'falsy']) }),
  z.looseObject({ type: z.enum(['gt', 'gte', 'lt', 'lte']), value: z.number() }),
  z.looseObject({ type: z.literal('between'), value: z.number(), value2: z.number() }),
  z.looseObject({ type: z.enum(['eq', 'neq', 'contains']), value: z.unknown().optional() }),
  z.looseObject({
    type: z.enum(['match', 'search']),
    value: z.string().max(10_000).describe("A pattern in Python's syntax."),
  }),
]);
const rules = z.array(rule).nullish().describe('Rule i gates edge i. An edge without a rule always fires.');

const datatype = z.enum(['string', 'integer', 'float', 'boolean']).nullish();
const transform = z.discriminatedUnion('type', [
  z.looseObject({
    type: z.enum(['set', 'move']),
    source: expression,
    target: z.string().describe('A dotted path.'),
    datatype,
  }),
  z.looseObject({ type: z.literal('delete'), source: z.string().describe('A dotted path.') }),
]);

const retry = z.looseObject({
  attempts: z.int().min(1).max(100).nullish().describe('Tries in all. Default 3.'),
  delay_seconds: seconds.nullish().describe('The wait before the second try. Default 1.'),
  backoff: z.number().min(1).max(10).nullish().describe('Multiplies each further wait. Default 2.'),
});

export const nodeSchema = z.looseObject({
  id,
  type: z.string().min(1),
  name: text('A label. Default: the id.'),
  description: z.string().nullish(),
  metadata: object.nullish(),
  edges: z.array(z.string().nullable()).nullish().describe('Ids of the nodes to visit next, in order.'),
});

const active = z.looseObject({
  end_node_id: text('Visited after all descendants, with the last data that they saw.'),
  on_error: text('Visited instead of the edges when this node fails, with the cause in "error".'),
  timeout_seconds: z.number().positive().max(3600).nullish().describe('Limits each call or evaluation of this node.'),
});
const outside = active.extend({ retry: retry.nullish(), member });
const mcp = outside.extend({
  server_id: text('The id of a server in "servers".'),
  url: url.nullish(),
  headers,
  client_info: clientInfo,
});
const model = outside.extend({
  model: z.string().min(1),
  prompt: text('A Handlebars template for the user message.'),
  system: text('A Handlebars template for the system prompt.'),
  max_tokens: z.int().positive().nullish(),
  temperature: z.number().nullish(),
  json_schema: object.nullish().describe('The shape of structured output.'),
  use_json_schema: z.boolean().nullish(),
  include_message_in_output: z.boolean().nullish(),
});
const anthropicServers = z.union([z.literal('*'), z.array(z.string())]).nullish();
const expressions = z.record(z.string(), expression);

/** The fields of each active node type, beyond those of every node. */
export const activeSchemas = {
  switch: active.extend({ expr: expression.nullish(), rules }),
  transform: active.extend({ transforms: z.array(transform), expr: expression.nullish(), rules }),
  pick: active.extend({ expressions }),
  loop: active.extend({ expr: expression, member: text('The key that holds the item. Default __each__.'), rules }),
  script: active.extend({ script: z.string().describe('The body of a JavaScript function of "data".') }),
  function: active.extend({ function: z.string().describe('The body of a Python function of "data".') }),
  tool: mcp.extend({
    tool_name: text("Default: the node's name."),
    structured_output: z.boolean().nullish().describe("Parse the tool's text as JSON."),
    arguments: expressions
      .nullish()
      .describe('An expression for each argument. Default: the matching keys of the data.'),
  }),
  resource: mcp.extend({ uri: z.string().min(1) }),
  prompt: mcp.extend({ prompt_name: text("Default: the node's name.") }),
  anthropic: model.extend({ servers: anthropicServers.describe("Ids of servers for Anthropic's MCP connector.") }),
  openai: model,
  cloudflare: model,
  openai_compatible: model,
  map: active.extend({
    expr: expression.optional(),
    member: text('The key that holds the item. Default __each__.'),
    concurrency: z.int().min(1).max(32).nullish().describe('Items in progress at once. Default 4.'),
    collect: text("An expression over each item's last data. Default: the keys that the item wrote."),
    into: text('The key that receives the array of collected values. Default "results".'),
  }),
  sleep: active.extend({
    seconds: seconds.nullish(),
    until: text('An expression giving an ISO 8601 time with an offset.'),
  }),
  approval: active.extend({
    message: z.string().optional().describe('A Handlebars template for the question.'),
    expires_seconds: seconds.nullish(),
    member,
  }),
};

const event = z.looseObject({
  json_schema: object.nullish().describe('Validates the input.'),
  ...Object.fromEntries(['type', 'name', 'description', 'metadata'].map((label) => [label, z.unknown().optional()])),
});

/** The objects inside a workflow or a node, by the field that holds them. */
export const PART_SCHEMAS: Record<string, z.ZodObject[]> = {
  event: [event],
  servers: [server],
  retry: [retry],
  rules: rule.options,
  transforms: transform.options,
};

export const workflowSchema = z.looseObject({
  id,
  name: z.string().nullish(),
  description: z.string().nullish(),
  metadata: object.nullish(),
  event: event.nullish(),
  start_node_id: text('Default: the first node.'),
  nodes: z.array(nodeSchema).nullish(),
  servers: z.array(server).nullish(),
  data: object.nullish().describe("The default input. The caller's top-level keys replace these."),
});

export type ActiveType = keyof typeof activeSchemas;
export type WorkflowDefinition = z.infer<typeof workflowSchema>;
export type NodeDefinition = z.infer<typeof nodeSchema>;
export type Definition<T extends ActiveType> = NodeDefinition & z.infer<(typeof activeSchemas)[T]>;
export type ServerDefinition = z.infer<typeof server>;
export type RuleDefinition = z.infer<typeof rule>;
export type TransformDefinition = z.infer<typeof transform>;
export type RetryPolicy = z.infer<typeof retry>;
