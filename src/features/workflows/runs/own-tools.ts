import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { invoke, requireScope } from '../../../core/invoke.ts';
import { listedInputSchema } from '../../../core/json-schema.ts';
import { allowsSurface, type Operation } from '../../../core/operation.ts';
import type { Resource } from '../../../core/resource.ts';
import { perApp, type Services } from '../../../core/services.ts';
import { OWN_SERVER_ID } from '../engine/effects.ts';
import type { EffectRequest, EffectValue, Json, JsonObject, McpRequest, OwnTools } from '../engine/index.ts';

/** A model can write a workflow, so a workflow may call nothing that a model may not. */
const isStep = (operation: Operation): boolean =>
  allowsSurface(operation, 'workflow') && allowsSurface(operation, 'mcp');

const namesOf = ({ name, aliases = [] }: Operation): string[] => [name, ...aliases];

function forValidation(operation: Operation): OwnTools[string] {
  if (!isStep(operation))
    return `A workflow may not call ${operation.name}. Only the person, or a chat with them, can.`;
  const { properties = {}, required = [] } = listedInputSchema(operation.input);
  const taken = Object.entries(properties).map(([name, schema]) => [name, { choices: schema.enum?.map(String) }]);
  return { arguments: Object.fromEntries(taken), required };
}

/** What validation checks a workflow's calls against. */
export const ownTools = perApp(({ catalog }): OwnTools => {
  const off = catalog.turnedOff.flatMap(({ name: feature, operations = [] }) => {
    const title = feature.replace(/^./, (first) => first.toUpperCase());
    return operations
      .flatMap(namesOf)
      .map((name) => [name, `${name} needs ${title}, which is off on this server. Its operator can turn it on.`]);
  });
  const on = catalog.operations.flatMap((operation) =>
    namesOf(operation).map((name) => [name, forValidation(operation)]),
  );
  return Object.fromEntries([...off, ...on]);
});

const isRead = ({ catalog }: Services, name: string): boolean => catalog.findOperation(name)?.effect === 'read';

/** Those that even a dry run calls. */
export const readOnlyTools = (services: Services): string[] =>
  Object.entries(ownTools(services)).flatMap(([name, tool]) =>
    typeof tool === 'object' && isRead(services, name) ? [name] : [],
  );

export const onlyReads = (services: Services, request: EffectRequest): boolean =>
  (request.kind === 'describe_tool' || request.kind === 'call_tool') &&
  request.server === OWN_SERVER_ID &&
  isRead(services, request.name);

function findStep(ctx: Context, name: string): Operation {
  const operation = ctx.catalog.findOperation(name);
  if (operation && isStep(operation)) return operation;
  if (operation) {
    throw new AppError('not_allowed_here', `A workflow may not call ${name}.`, {
      fix: { tool: `The person can do it at ${ctx.config.PUBLIC_URL}.` },
    });
  }
  const reason = ownTools(ctx)[name];
  if (typeof reason === 'string') throw new AppError('unknown_tool', reason);
  throw new AppError('unknown_tool', `Minutehand has no tool "${name.slice(0, 80)}".`, {
    choices: ctx.catalog.operations.filter(isStep).map((each) => each.name),
  });
}

/** `invoke` checks the arguments, and reads "5" as 5 where the engine's own check would refuse it. */
function describe(operation: Operation): EffectValue {
  const names = Object.keys(listedInputSchema(operation.input).properties ?? {});
  return { inputSchema: { properties: Object.fromEntries(names.map((name) => [name, {}])) } };
}

async function call(ctx: Context, operation: Operation, args: JsonObject): Promise<EffectValue> {
  return { content: [], structuredContent: (await invoke(operation, args, ctx)) as Json };
}

export const fixedResources = ({ catalog }: Services): Resource[] =>
  catalog.features.flatMap((feature) => feature.resources ?? []).filter((each) => !each.uri.includes('{'));

async function readResource(ctx: Context, uri: string): Promise<EffectValue> {
  const resources = fixedResources(ctx);
  const resource = resources.find((each) => each.uri === uri);
  if (!resource) {
    throw new AppError('resource_not_found', 'A workflow can read only those of our resources that have a fixed URI.', {
      fix: 'Use a tool node for the rest.',
      choices: resources.map((each) => each.uri),
    });
  }
  requireScope(ctx, resource.scope);
  return { contents: [{ mimeType: resource.mimeType, text: await resource.read({}, ctx) }] };
}

/** Answers a node whose `server_id` is "minutehand". */
export async function serveOwn(ctx: Context, request: McpRequest): Promise<EffectValue> {
  switch (request.kind) {
    case 'describe_tool':
      return describe(findStep(ctx, request.name));
    case 'call_tool':
      return call(ctx, findStep(ctx, request.name), request.arguments);
    case 'read_resource':
      return readResource(ctx, request.uri);
    default:
      throw new AppError('not_allowed_here', "Minutehand's prompts guide a chat, and are not steps.", {
        fix: 'Use a tool node.',
      });
  }
}
