import { eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { defaultTemplate, type TemplateLanguage } from '../draft/default-templates.ts';
import { preferences } from '../schema.ts';

export interface Preferences {
  /** The user's own, or else the default one in the given language. */
  template: string;
  ownTemplate: boolean;
  approveOnPage: boolean;
}

export async function readPreferences(
  ctx: Context,
  language: TemplateLanguage = ctx.user.language,
): Promise<Preferences> {
  const [row] = await ctx.db.select().from(preferences).where(eq(preferences.userId, ctx.user.id));
  return {
    template: row?.template ?? defaultTemplate(language),
    ownTemplate: Boolean(row?.template),
    approveOnPage: row?.approveOnPage ?? false,
  };
}
