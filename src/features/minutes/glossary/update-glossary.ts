import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { MAX_DRAFT_CHARACTERS } from '../limits.ts';
import { readPreferences, writePreferences } from '../store/preferences.ts';
import { readGlossary, writeGlossary } from './entries.ts';

/** For people only: a model could otherwise silence the warning about a name that it made up. */
export const updateGlossary = defineOperation({
  name: 'update_glossary',
  title: 'Edit the glossary',
  description: 'With no arguments, shows it.',
  scope: 'minutes:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web'],
  input: z.object({ glossary: z.string().max(MAX_DRAFT_CHARACTERS).optional(), clear: z.boolean().optional() }),
  output: z.object({ glossary: z.string() }),
  async run({ glossary, clear }, ctx) {
    if (glossary || clear) await writePreferences(ctx, { glossary: readGlossary(glossary ?? '') });
    return { glossary: writeGlossary((await readPreferences(ctx)).glossary) };
  },
});
