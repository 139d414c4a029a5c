import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { isoIn } from '../../../core/dates/index.ts';
import { workflowPath } from '../links.ts';
import type { SavedWorkflow } from '../schema.ts';

export const toolName = (slug: string): string => `workflow_${slug}`;

export const workflowView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  version: z.number(),
  schedule: z.string().optional(),
  next_run: z.string().optional(),
  events: z.array(z.string()),
  webhook: z.boolean(),
  tool: z.string().optional(),
  paused: z.string().optional(),
  skipped: z.string().optional(),
  url: z.string(),
});
export type WorkflowView = z.output<typeof workflowView>;

export function viewWorkflow(ctx: Context, workflow: SavedWorkflow): WorkflowView {
  const { slug, name, version, events, nextAt } = workflow;
  return {
    id: slug,
    name,
    description: workflow.description ?? undefined,
    version,
    schedule: workflow.cron ?? undefined,
    next_run: nextAt && !workflow.paused ? isoIn(nextAt, ctx.user.timeZone) : undefined,
    events,
    webhook: workflow.webhookSecret !== null,
    tool: workflow.published ? toolName(slug) : undefined,
    paused: workflow.paused
      ? `${workflow.paused} It starts no runs until the person takes it over on its page.`
      : undefined,
    skipped: workflow.skipped ?? undefined,
    url: ctx.config.PUBLIC_URL + workflowPath(slug),
  };
}
