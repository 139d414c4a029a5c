import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import { type Run, type SavedWorkflow, versions, workflows } from '../schema.ts';

export const sourceBinding = ({ id, userId }: SavedWorkflow): string => `workflow:${userId}:${id}`;

export function allWorkflows({ db, user }: Context): Promise<SavedWorkflow[]> {
  return db.select().from(workflows).where(ownRows(workflows, user.id)).orderBy(workflows.slug);
}

export async function findWorkflow({ db, user }: Context, slug: string): Promise<SavedWorkflow | undefined> {
  return (
    await db
      .select()
      .from(workflows)
      .where(and(ownRows(workflows, user.id), eq(workflows.slug, slug)))
  )[0];
}

export async function workflowOf(
  { db }: Services,
  { workflowId }: Pick<Run, 'workflowId'>,
): Promise<SavedWorkflow | undefined> {
  return workflowId ? (await db.select().from(workflows).where(eq(workflows.id, workflowId)))[0] : undefined;
}

/** By id, or failing that by name, as Jotsu looks workflows up. */
export async function requireWorkflow(ctx: Context, wanted: string): Promise<SavedWorkflow> {
  const exact = await findWorkflow(ctx, wanted);
  if (exact) return exact;
  const all = await allWorkflows(ctx);
  const [named, another] = all.filter(({ name }) => name === wanted);
  if (named && !another) return named;
  throw new AppError('workflow_not_found', `There is no saved workflow with the id "${wanted.slice(0, 80)}".`, {
    choices: all.slice(0, 30).map(({ slug }) => slug),
  });
}

/** With its credentials: never show it as it is. */
export async function readSource(
  { db, secrets }: Services,
  workflow: SavedWorkflow,
  version = workflow.version,
): Promise<string> {
  const [row] = await db
    .select()
    .from(versions)
    .where(and(eq(versions.workflowId, workflow.id), eq(versions.version, version)));
  if (!row)
    throw new AppError('version_not_found', `Version ${version} is not kept. The latest is ${workflow.version}.`);
  return secrets.decrypt(sourceBinding(workflow), row.source);
}

export function listVersions(
  { db }: Services,
  workflow: SavedWorkflow,
): Promise<{ version: number; savedBy: string; savedAt: Date }[]> {
  const { version, savedBy, savedAt } = versions;
  return db
    .select({ version, savedBy, savedAt })
    .from(versions)
    .where(eq(versions.workflowId, workflow.id))
    .orderBy(desc(version));
}
