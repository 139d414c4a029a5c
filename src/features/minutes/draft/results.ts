import { z } from 'zod';

export const structureErrorSchema = z.object({
  code: z.string(),
  message: z.string(),
  fix: z.string(),
  line: z.number().nullable(),
});
export type StructureError = z.infer<typeof structureErrorSchema>;
