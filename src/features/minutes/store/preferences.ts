import type { Context } from '../../../core/context.ts';
import { ownRows } from '../../../core/schema.ts';
import { defaultTemplate, type TemplateLanguage } from '../draft/default-templates.ts';
import { withSpellings } from '../glossary/entries.ts';
import type { GlossaryEntry, Spelling } from '../grounding/results.ts';
import { preferences } from '../schema.ts';

interface Preferences {
  /** The user's own, or else the default one in the given language. */
  template: string;
  ownTemplate: boolean;
  approveOnPage: boolean;
  glossary: GlossaryEntry[];
}

export async function readPreferences(
  ctx: Context,
  language: TemplateLanguage = ctx.user.language,
  userId = ctx.user.id,
): Promise<Preferences> {
  const [row] = await ctx.db.select().from(preferences).where(ownRows(preferences, userId));
  return {
    template: row?.template ?? defaultTemplate(language),
    ownTemplate: Boolean(row?.template),
    approveOnPage: row?.approveOnPage ?? false,
    glossary: row?.glossary ?? [],
  };
}

export async function writePreferences(ctx: Context, changes: Partial<typeof preferences.$inferInsert>): Promise<void> {
  await ctx.db
    .insert(preferences)
    .values({ ...changes, userId: ctx.user.id })
    .onConflictDoUpdate({ target: preferences.userId, set: changes });
}

/** Inside a transaction. */
export async function learnSpellings(ctx: Context, spellings: Spelling[]): Promise<void> {
  if (spellings.length === 0) return;
  // Locks the row, so that two meetings that are approved at once both add theirs.
  await writePreferences(ctx, { userId: ctx.user.id });
  await writePreferences(ctx, { glossary: withSpellings((await readPreferences(ctx)).glossary, spellings) });
}
