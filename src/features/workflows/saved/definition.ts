import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { assertStorable } from '../../../core/arguments.ts';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { perApp } from '../../../core/services.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { LIMITS } from '../limits.ts';
import { GUIDE_URI } from '../links.ts';
import { readableJson, storable } from '../redact.ts';
import { fixedResources, ownTools } from '../runs/own-tools.ts';
import type { Checked, Outline } from '../thread/definition.ts';
import { readInThread } from '../threads.ts';
import { findWorkflow, readSource } from './store.ts';

/** Keeps a definition's comments and line numbers, which decoding it as an argument would lose. */
export const asWritten = (text: string): { $text: string } => ({ $text: text });

export const definitionInput = z
  .preprocess((given) => (typeof given === 'string' ? asWritten(given) : given), z.record(z.string(), z.unknown()))
  .describe('A workflow.json definition');

export const checkText = (ctx: Context, source: string, saved: boolean): Promise<Checked> =>
  readInThread(ctx, ctx.user.id, 'check', {
    source,
    keepHidden: saved,
    server: { tools: ownTools(ctx), resources: fixedResources(ctx).map(({ uri }) => uri), isSaving: saved },
  });

/** With `saved`, a credential written as "[hidden]" keeps the value that it has in the saved workflow, or in `editing`. */
export async function checkDefinition(
  ctx: Context,
  definition: Record<string, unknown>,
  { saved = false, editing }: { saved?: boolean; editing?: string } = {},
): Promise<Checked> {
  const source =
    typeof definition.$text === 'string' ? definition.$text.replace(/^\uFEFF/, '') : readableJson(definition);
  if (Buffer.byteLength(source) > LIMITS.sourceBytes) {
    throw new AppError('too_large', `A definition may be ${LIMITS.sourceBytes / 2 ** 20} MB at most.`, {
      fix: 'Pass large data as input instead.',
    });
  }
  const checked = await checkText(ctx, source, saved);
  if (!checked.valid) return checked;
  const { summary } = checked.valid;
  assertStorable(summary);
  summary.name = storable(summary.name, 200);
  summary.description &&= storable(summary.description, 1000);
  if (!saved || !source.includes('hidden')) return checked;
  const existing = await findWorkflow(ctx, editing ?? summary.slug);
  const restored = await readInThread(ctx, ctx.user.id, 'check', {
    source,
    previous: existing && (await readSource(ctx, existing)),
  });
  return { ...restored, valid: restored.valid && { ...restored.valid, summary } };
}

export function requireValid({ valid, errors }: Checked): NonNullable<Checked['valid']> {
  if (valid) return valid;
  throw new AppError('invalid_workflow', `The workflow is not valid.\n${errors.join('\n')}\n`, {
    fix: { tool: `${GUIDE_URI} describes the format.` },
  });
}

const outlines = perApp(
  () =>
    new LRUCache<string, Outline>({
      max: 200,
      maxSize: 2 * LIMITS.sourceBytes,
      sizeCalculation: ({ text }) => text.length,
    }),
);

/** Kept, because the page of a live run asks every second. */
export async function outlineOf(ctx: Context, source: string, draw = false): Promise<Outline> {
  const key = `${ctx.user.id}:${draw}:${hashToken(source)}`;
  const outline = outlines(ctx).get(key) ?? (await readInThread(ctx, ctx.user.id, 'outline', { source, draw }));
  outlines(ctx).set(key, outline);
  return outline;
}
