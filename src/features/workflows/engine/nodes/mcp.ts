import { AppError } from '../../../../core/errors.ts';
import { type Content, OWN_SERVER_ID, type ServerTarget } from '../effects.ts';
import type { Definition } from '../format/schema.ts';
import { isObject, isTruthy, type Json, type JsonObject, overlay, parseJson, read, toText, write } from '../json.ts';
import type { Route } from '../plan.ts';
import type { Step } from '../step.ts';
import { toEveryEdge, type Work } from '../step.ts';
import { literalHint, type NodeCompiler, toServer } from './compiler.ts';
import { checkOwnCall, checkOwnResource } from './own-tool.ts';
import { type ToolInput, toolInput } from './tool-input.ts';

type McpNode = Definition<'tool' | 'resource' | 'prompt'>;

const NO_OWN_PROMPTS = "Minutehand's prompts guide a chat, and are not steps. Use a tool node.";

const isOwn = (node: McpNode, server: ServerTarget): boolean =>
  server === OWN_SERVER_ID && node.server_id === OWN_SERVER_ID;

export async function compileTool(node: Definition<'tool'>, compiler: NodeCompiler): Promise<Work> {
  const server = serverOf(node, compiler);
  const name = node.tool_name || node.name || node.id;
  if (isOwn(node, server)) checkOwnCall(node, name, compiler);
  const mapping = node.arguments ? await compiler.expressions('arguments', node.arguments) : undefined;
  // A word other than the argument's own name is often text whose inner quotes were forgotten.
  const words = Object.entries(node.arguments ?? {}).filter(([key, text]) => text !== key && /^\p{L}+$/u.test(text));
  const cacheKey = JSON.stringify(['tool', server, name]);
  return async (step, data) => {
    const input = await described<ToolInput>(step, cacheKey, async () => {
      const { inputSchema } = await step.effect({ kind: 'describe_tool', server, name });
      return toolInput(step, name, inputSchema);
    });
    const args = mapping ? await input.mapped(step, data, mapping) : input.selected(step, data);
    for (const [key, word] of words) {
      if (!Object.hasOwn(args, key))
        step.warn(`"${key}" is left out, because the data has no ${word}. ${literalHint(word)}`);
    }
    const { content, structuredContent, isError } = await step.effect({
      kind: 'call_tool',
      server,
      name,
      arguments: args,
    });
    if (isError) {
      throw new AppError(
        'tool_error',
        `The tool "${name}" failed: ${content[0]?.text?.slice(0, 2000) ?? 'no reason given'}`,
      );
    }
    let values: Json[];
    if (structuredContent !== undefined && isTruthy(structuredContent)) values = [structuredContent];
    else if (node.structured_output)
      values = textsOf(step, content).flatMap((text) => parseJson(text, `The output of "${name}"`));
    else values = textsOf(step, content);
    return store(step, data, values, node.member, name);
  };
}

export async function compileResource(node: Definition<'resource'>, compiler: NodeCompiler): Promise<Work> {
  const server = serverOf(node, compiler);
  if (isOwn(node, server)) checkOwnResource(node.uri, compiler);
  return async (step, data) => {
    const { contents } = await step.effect({ kind: 'read_resource', server, uri: node.uri });
    const values = contents.flatMap(({ mimeType, text }): Json[] => {
      if (text !== undefined) return [mimeType === 'application/json' ? parseJson(text, node.uri) : text];
      step.warn('binary content was dropped.');
      return [];
    });
    return store(step, data, values, node.member, node.uri);
  };
}

export async function compilePrompt(node: Definition<'prompt'>, compiler: NodeCompiler): Promise<Work> {
  const server = serverOf(node, compiler);
  if (isOwn(node, server) && compiler.file.server) compiler.error(['type'], NO_OWN_PROMPTS);
  const name = node.prompt_name || node.name || node.id;
  const cacheKey = JSON.stringify(['prompt', server, name]);
  return async (step, data) => {
    const declared = await described(step, cacheKey, () => step.effect({ kind: 'describe_prompt', server, name }));
    const given = declared.arguments.filter((key) => (read(data, key) ?? null) !== null);
    const args = Object.fromEntries(given.map((key) => [key, toText(data[key] ?? null)]));
    const { messages } = await step.effect({ kind: 'get_prompt', server, name, arguments: args });
    const contents = messages.map(({ content }) => content);
    return store(step, data, textsOf(step, contents), node.member, step.node.ref.name);
  };
}

function serverOf(node: McpNode, compiler: NodeCompiler): ServerTarget {
  const { declaredServers, nodeServers } = compiler.file;
  const { server_id: id, url } = node;
  if (Boolean(id) === Boolean(url)) compiler.error(['server_id'], 'Give exactly one of "server_id" and "url".');
  if (url) {
    const server = toServer({ ...node, url });
    nodeServers.push(server);
    return server;
  }
  if (id && id !== OWN_SERVER_ID && !declaredServers.has(id)) {
    const known = [...declaredServers.keys(), OWN_SERVER_ID].slice(0, 20).join(', ');
    compiler.error(['server_id'], `Unknown server "${id}". Add it to "servers", or use one of: ${known}.`);
  }
  return declaredServers.get(id ?? '') ?? OWN_SERVER_ID;
}

async function described<T>(step: Step, key: string, describe: () => Promise<T>): Promise<T> {
  const { descriptions } = step.branch;
  if (!descriptions.has(key)) descriptions.set(key, await describe());
  return descriptions.get(key) as T;
}

function textsOf(step: Step, contents: Content[]): string[] {
  return contents.flatMap(({ type, text }) => {
    if (type === 'text' && text !== undefined) return [text];
    step.warn(`${type} content was dropped.`);
    return [];
  });
}

/** Each value replaces `member`. Without one, an object is overlaid on the data and anything else goes to `defaultKey`. */
function store(
  step: Step,
  data: JsonObject,
  values: Json[],
  member: string | null | undefined,
  defaultKey: string,
): Route {
  for (const received of values) {
    const value = step.run.copy(step.run.admit(received, 1));
    if (!member && isObject(value)) overlay(data, value);
    else write(data, member || defaultKey, value);
  }
  return toEveryEdge(step, data);
}
