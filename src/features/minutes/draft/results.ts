import type { Root } from 'mdast';
import { z } from 'zod';

export const structureErrorSchema = z.object({
  code: z.string(),
  message: z.string(),
  fix: z.string(),
  line: z.number().nullable(),
});
export type StructureError = z.infer<typeof structureErrorSchema>;

export const diffLineSchema = z.object({
  /** `@` opens a run of changes. */
  mark: z.enum(['+', '-', ' ', '@']),
  spans: z.array(z.object({ text: z.string(), changed: z.boolean() })),
});
export type DiffLine = z.infer<typeof diffLineSchema>;

/** Checked down to its blocks, whose insides are the Markdown parser's. */
export const markdownTreeSchema = z.object({
  type: z.literal('root'),
  children: z.array(z.looseObject({ type: z.string() })),
}) as z.ZodType as z.ZodType<Root, Root>;
