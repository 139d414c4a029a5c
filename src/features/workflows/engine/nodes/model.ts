import { AppError } from '../../../../core/errors.ts';
import type { EffectValues, OutsideServer, Provider } from '../effects.ts';
import type { Definition } from '../format/schema.ts';
import { isObject, type Json, type JsonObject, overlay, read, write } from '../json.ts';
import type { Template } from '../language/template.ts';
import type { Step } from '../step.ts';
import { toEveryEdge, type Work } from '../step.ts';
import type { NodeCompiler } from './compiler.ts';

type ModelNode = Definition<Provider>;

export async function compileModel(node: ModelNode, compiler: NodeCompiler): Promise<Work> {
  const promptTemplate = node.prompt ? await compiler.template('prompt', node.prompt) : undefined;
  const systemTemplate = node.system ? await compiler.template('system', node.system) : undefined;
  if (node.use_json_schema && !node.json_schema) compiler.error(['use_json_schema'], 'This needs a "json_schema".');
  if (node.json_schema && node.member) compiler.writes.below.add(node.member);
  const settings = {
    kind: 'model' as const,
    provider: node.type as Provider,
    model: node.model,
    maxTokens: node.max_tokens ?? undefined,
    temperature: node.temperature ?? undefined,
    servers: node.type === 'anthropic' ? connectorServers(node as Definition<'anthropic'>, compiler) : [],
    ...(node.json_schema && node.use_json_schema !== false && { jsonSchema: node.json_schema as JsonObject }),
  };

  return async (step, data) => {
    const prompt = data.messages == null ? promptTemplate?.(step, data) : undefined;
    const messages = prompt === undefined ? data.messages : [{ role: 'user', content: prompt }];
    if (!Array.isArray(messages)) {
      throw new AppError('missing_prompt', 'There is nothing to send.', {
        fix: 'Give the node a "prompt", or put an array of "messages" in the data.',
      });
    }
    const system = await systemPrompt(step, data, systemTemplate);
    const reply = await step.effect({ ...settings, messages: step.run.copy(messages), ...(system && { system }) });
    if (reply.warning) step.warn(reply.warning);
    step.closingId ??= step.run.nextId();
    step.usage.push({ ...reply.usage, ref_id: step.closingId, model: node.model });
    if (prompt !== undefined) data.prompt = prompt;
    if (system) data.system = system;
    storeReply(step, data, node, step.run.copy(step.run.admit(reply)) as EffectValues['model']);
    return toEveryEdge(step, data);
  };
}

function connectorServers({ servers }: Definition<'anthropic'>, compiler: NodeCompiler): OutsideServer[] {
  const { declaredServers } = compiler.file;
  if (servers === '*') return [...declaredServers.values()];
  return (servers ?? []).flatMap((id, index) => {
    if (!declaredServers.has(id)) compiler.warn(['servers', index], `Unknown server "${id}" is left out.`);
    return declaredServers.get(id) ?? [];
  });
}

/** The data's own `system` overrides the node's. One that an earlier node saved does not, and is not rendered again. */
async function systemPrompt(step: Step, data: JsonObject, template?: Template): Promise<string | undefined> {
  const { savedSystems } = step.branch;
  const given = typeof data.system === 'string' && data.system ? data.system : undefined;
  const saved = given === undefined ? undefined : savedSystems.get(given);
  if (saved && (saved.overrides || !template)) return given;
  const overrides = given !== undefined && !saved;
  const render = overrides ? (await import('../language/template.ts')).compileTemplate(given) : template;
  const system = render?.(step, data);
  if (system) savedSystems.set(system, { overrides });
  return system;
}

function storeReply(
  step: Step,
  data: JsonObject,
  node: ModelNode,
  { raw, texts, structured }: EffectValues['model'],
): void {
  const key = node.member || step.node.ref.name;
  if (node.include_message_in_output !== false) overlayResponse(step, data, raw, key);
  const existing: Json | undefined = read(data, key);
  if (structured === undefined) {
    if (texts.length > 0)
      write(data, key, (typeof existing === 'string' && existing ? [existing, ...texts] : texts).join('\n'));
  } else if (isObject(structured) && !node.member) overlay(data, structured);
  else if (isObject(structured) && isObject(existing)) overlay(existing, structured);
  else write(data, key, structured);
}

/** A response's fields replace those of an earlier response, but never the workflow's own `id` or `content`. */
function overlayResponse(step: Step, data: JsonObject, raw: JsonObject, outputKey: string): void {
  const { responseFields } = step.branch;
  for (const [key, value] of Object.entries(raw)) {
    if (key === outputKey || (Object.hasOwn(data, key) && JSON.stringify(data[key]) !== responseFields.get(key)))
      continue;
    write(data, key, value);
    responseFields.set(key, JSON.stringify(value));
  }
}
