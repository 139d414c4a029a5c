import { and, eq } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, type Operation } from '../../../core/operation.ts';
import { resourcesChanged, TOOL_LIST } from '../../../core/resource.ts';
import { ownRows } from '../../../core/schema.ts';
import { perApp, type Services } from '../../../core/services.ts';
import { isObject, type Json, type JsonObject } from '../engine/json.ts';
import { LIMITS } from '../limits.ts';
import { startAndWait } from '../runs/start.ts';
import { runView } from '../runs/view.ts';
import { type SavedWorkflow, workflows } from '../schema.ts';
import { toolName } from './view.ts';

const CHANGED = 'published-workflows';
const MAX_SCHEMA_BYTES = 8000;

/** `invoke` refuses an argument that a schema does not list. Here the engine judges, by JSON Schema's own rules. */
function admittingAll(schema: Json | undefined): JsonObject {
  if (!isObject(schema)) return {};
  const { properties, items, ...rest } = schema;
  return {
    ...rest,
    ...(isObject(items) && { items: admittingAll(items) }),
    ...(isObject(properties) && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, each]) => [name, admittingAll(each)])),
      additionalProperties: true,
    }),
  };
}

function asTool({ slug, name, description, inputSchema }: SavedWorkflow): Operation {
  const { id: _id, ...schema } = admittingAll(inputSchema);
  return defineOperation({
    name: toolName(slug),
    title: name,
    description: `${description ?? name}\nRuns the user's saved workflow. If it has not ended when this returns, follow it with get_run.`,
    scope: 'workflows:write',
    effect: 'destructive',
    openWorld: true,
    surfaces: ['mcp'],
    input: z.looseObject({}).meta({ ...schema, type: 'object', additionalProperties: true }),
    output: runView,
    run: (data, ctx) => startAndWait(ctx, { id: slug, data }),
  });
}

const toolsByUser = perApp(({ signals }) => {
  // The lifetime bounds the harm of a lost signal.
  const cache = new LRUCache<string, Promise<Operation[]>>({ max: 10_000, ttl: 5 * 60_000 });
  signals.on(CHANGED, (userId) => cache.delete(userId));
  return cache;
});

const publishedBy = ({ db, user }: Context): Promise<SavedWorkflow[]> =>
  db
    .select()
    .from(workflows)
    .where(and(ownRows(workflows, user.id), eq(workflows.published, true)))
    .orderBy(workflows.slug);

export function publishedTools(ctx: Context): Promise<Operation[]> {
  const cache = toolsByUser(ctx);
  let tools = cache.get(ctx.user.id);
  if (!tools) {
    tools = publishedBy(ctx).then((published) => published.filter(({ paused }) => !paused).map(asTool));
    cache.set(ctx.user.id, tools);
    tools.catch(() => cache.delete(ctx.user.id));
  }
  return tools;
}

export async function toolsChanged(services: Services, userId: string): Promise<void> {
  await services.afterCommit(() => services.signals.send(CHANGED, userId));
  resourcesChanged(services, userId, TOOL_LIST);
}

/** Call it once the workflow is stored as published, before the commit. */
export async function assertPublishable(ctx: Context, { slug, inputSchema }: SavedWorkflow): Promise<void> {
  const refuse = (cause: string, fix: string): AppError => new AppError('cannot_publish', cause, { fix });
  if (!/^[\w-]{1,64}$/.test(toolName(slug)))
    throw refuse('Clients accept no such tool name.', 'Use an id of up to 55 characters, without ":".');
  if (JSON.stringify(inputSchema).length > MAX_SCHEMA_BYTES) {
    throw refuse(
      `event.json_schema is longer than ${MAX_SCHEMA_BYTES} characters.`,
      'Shorten it: every chat has to read it.',
    );
  }
  if ((await publishedBy(ctx)).length > LIMITS.publishedPerUser) {
    throw refuse(`${LIMITS.publishedPerUser} workflows are published already.`, 'Unpublish one first.');
  }
}
