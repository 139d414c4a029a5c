import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation } from '../../../core/operation.ts';
import { unreachable } from '../connections/reach.ts';
import { workflows } from '../schema.ts';
import { asWritten, checkDefinition } from './definition.ts';
import { store, storeVersion } from './save.ts';
import { findWorkflow } from './store.ts';

const input = z.object({
  text: z.string(),
  /** The id and the latest version of the workflow when it was opened. Absent for a new one. */
  editing: z.string().max(255).optional(),
  base_version: z.int32().optional(),
  check_only: z.boolean().optional(),
});

/** A changed id renames the workflow, so that its triggers, webhook and runs stay with it. */
async function takeId(ctx: Context, { editing, base_version }: z.output<typeof input>, slug: string): Promise<void> {
  const opened = editing ? await findWorkflow(ctx, editing) : undefined;
  if (editing && !opened)
    throw new AppError('edit_conflict', 'This workflow was deleted or renamed while the page was open.');
  if (opened && opened.version !== (base_version ?? opened.version))
    throw new AppError('edit_conflict', `Version ${opened.version} was saved while the page was open.`);
  if (opened && slug !== editing) await ctx.db.update(workflows).set({ slug }).where(eq(workflows.id, opened.id));
}

const idTaken = (slug: string): string => `Another workflow has the id "${slug}". Choose a new id, or edit that one.`;

export const editWorkflow = defineOperation({
  name: 'edit_workflow',
  title: 'Save from the editor',
  description: 'Checks a definition, and saves it unless the workflow has changed since it was opened.',
  scope: 'workflows:write',
  effect: 'write',
  surfaces: ['web'],
  stores: ({ check_only }) => !check_only,
  input,
  output: z.object({
    errors: z.array(z.string()),
    warnings: z.array(z.string()),
    /** The definition is sound, even if its id is taken. */
    drawable: z.boolean().default(true),
    saved: z.object({ slug: z.string(), version: z.number() }).optional(),
  }),
  async run(given, outer) {
    const { text, editing, check_only } = given;
    const { valid, errors, warnings } = await checkDefinition(outer, asWritten(text), { saved: true, editing });
    if (!valid) return { errors, warnings, drawable: false };
    const { slug } = valid.summary;
    const isTaken = async (ctx: Context): Promise<boolean> =>
      slug !== editing && Boolean(await findWorkflow(ctx, slug));
    if (await isTaken(outer)) return { errors: [idTaken(slug)], warnings };
    if (check_only) return { errors, warnings: [...warnings, ...(await unreachable(outer, valid.uses))] };
    const saved = await store(outer, {}, async (ctx) => {
      if (await isTaken(ctx)) throw new AppError('invalid_workflow', idTaken(slug));
      await takeId(ctx, given, slug);
      return storeVersion(ctx, valid);
    });
    return { errors, warnings, saved };
  },
});
