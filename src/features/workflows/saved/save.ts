import { and, eq, lte, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction } from '../../../core/services.ts';
import { holdOrigin } from '../../../core/standing.ts';
import { unreachable } from '../connections/reach.ts';
import { LIMITS } from '../limits.ts';
import { GUIDE_URI } from '../links.ts';
import { requireScopes } from '../runs/access.ts';
import { type SavedWorkflow, versions, workflows } from '../schema.ts';
import type { Checked } from '../thread/definition.ts';
import { readCron } from '../triggers/cron.ts';
import { EVENT_SCOPES, EVENT_TYPES } from '../triggers/events.ts';
import { setSchedule } from '../triggers/schedule.ts';
import { warmReplicas } from '../triggers/warm.ts';
import { checkDefinition, definitionInput, requireValid } from './definition.ts';
import { scheduleFaults } from './needs.ts';
import { assertPublishable, toolsChanged } from './published.ts';
import { findWorkflow, readSource, requireWorkflow, sourceBinding } from './store.ts';
import { viewWorkflow, workflowView } from './view.ts';

const input = z.object({
  workflow: definitionInput.optional(),
  id: z.string().max(255).optional().describe('Instead of workflow, to change only triggers or publish'),
  validate_only: z.boolean().optional(),
  schedule: z
    .string()
    .trim()
    .max(200)
    .optional()
    .describe('Cron in the user\'s time zone, e.g. "0 8 * * 1-5"; "none" removes it'),
  events: z.array(z.enum(EVENT_TYPES)).optional().describe('Run on each of these; [] removes them'),
  publish: z.boolean().optional().describe('Offer it as the tool workflow_ID, with event.json_schema as input'),
});

export async function storeVersion(
  ctx: Context,
  { summary, source }: NonNullable<Checked['valid']>,
): Promise<SavedWorkflow> {
  const { db, user } = ctx;
  const existing = await findWorkflow(ctx, summary.slug);
  if (!existing && (await db.$count(workflows, ownRows(workflows, user.id))) >= LIMITS.workflowsPerUser) {
    throw new AppError('too_many_workflows', `You have ${LIMITS.workflowsPerUser} workflows, which is the limit.`, {
      fix: 'Delete one first.',
    });
  }
  const isNew = !existing || (await readSource(ctx, existing)) !== source;
  const values = {
    ...summary,
    version: (existing?.version ?? 0) + Number(isNew),
    scopes: [...ctx.scopes],
    origin: ctx.origin ?? null,
    updatedAt: ctx.clock.now(),
  };
  const [saved] = (await db
    .insert(workflows)
    .values({ ...values, userId: user.id })
    .onConflictDoUpdate({ target: [workflows.userId, workflows.slug], set: values })
    .returning()) as [SavedWorkflow];
  if (!isNew) return saved;
  const { id: workflowId, version, updatedAt: savedAt } = saved;
  const encrypted = await ctx.secrets.encrypt(sourceBinding(saved), source);
  await db.insert(versions).values({ workflowId, version, source: encrypted, savedBy: ctx.client.name, savedAt });
  await db
    .delete(versions)
    .where(and(eq(versions.workflowId, workflowId), lte(versions.version, version - LIMITS.versionsKept)));
  return saved;
}

async function applySettings(
  ctx: Context,
  stored: SavedWorkflow,
  { schedule, events = stored.events, publish = stored.published }: z.output<typeof input>,
): Promise<SavedWorkflow> {
  // Whoever decides when a workflow runs acts with its scopes, and receives the data of its events.
  requireScopes(
    ctx,
    stored.scopes,
    'This workflow runs with',
    'Save its definition too, and it will run with your scopes.',
  );
  requireScopes(
    ctx,
    events.map((event) => EVENT_SCOPES[event]),
    'Its events need',
    'Remove them, or connect again and allow it.',
  );
  if (schedule !== undefined) await setSchedule(ctx, stored, readCron(schedule), ctx.user.timeZone);
  const changes = {
    events: [...new Set(events)],
    published: publish,
    triggerOrigin: ctx.origin ?? null,
    skipped: null,
  };
  const [saved] = (await ctx.db.update(workflows).set(changes).where(eq(workflows.id, stored.id)).returning()) as [
    SavedWorkflow,
  ];
  if (publish) await assertPublishable(ctx, saved);
  if (publish || stored.published) await toolsChanged(ctx, ctx.user.id);
  await warmReplicas(ctx);
  return saved;
}

/** Applies the settings to the workflow that `write` stores or finds. */
export function store(
  outer: Context,
  settings: z.output<typeof input>,
  write: (ctx: Context) => Promise<SavedWorkflow>,
): Promise<SavedWorkflow> {
  return inTransaction(outer, async (ctx) => {
    await holdOrigin(ctx);
    // Two saves at once must not take the same version number.
    await ctx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`workflows:${ctx.user.id}`}, 0))`);
    return applySettings(ctx, await write(ctx), settings);
  });
}

export const saveWorkflow = defineOperation({
  name: 'save_workflow',
  title: 'Save or validate a workflow',
  description: `Validate a workflow and save it as the next version of its id, with triggers that run it while no chat is open. Omitted triggers stay. Read resource ${GUIDE_URI} first (or list_workflows with guide). The person adds webhooks and outside servers on the web pages.`,
  scope: 'workflows:write',
  effect: 'write',
  stores: true,
  idempotent: true,
  surfaces: ['mcp', 'web'],
  input,
  output: z.object({
    valid: z.boolean(),
    errors: z.array(z.string()),
    warnings: z.array(z.string()),
    saved: workflowView.optional(),
  }),
  async run(given, outer) {
    const checked = given.workflow && (await checkDefinition(outer, given.workflow, { saved: true }));
    const slug = checked?.valid?.summary.slug;
    if (!checked && (given.id === undefined || given.validate_only))
      throw new AppError('invalid_argument', 'Give "workflow", a definition.');
    if (slug && given.id && given.id !== slug) {
      throw new AppError('invalid_argument', `The definition's id is "${slug}", not "${given.id}".`, {
        fix: 'Make them the same, or save it as a new workflow.',
      });
    }
    if (given.schedule) readCron(given.schedule);
    const warnings = [
      ...(checked?.warnings ?? []),
      ...(checked?.valid ? await unreachable(outer, checked.valid.uses) : []),
    ];
    if (checked && given.validate_only) return { valid: checked.errors.length === 0, errors: checked.errors, warnings };
    const saved = await store(outer, given, (ctx) =>
      checked ? storeVersion(ctx, requireValid(checked)) : requireWorkflow(ctx, given.id ?? ''),
    );
    warnings.push(...(await scheduleFaults(outer, saved)));
    return { valid: true, errors: [], warnings, saved: viewWorkflow(outer, saved) };
  },
});
