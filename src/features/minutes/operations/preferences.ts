import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { analyse } from '../analysis/index.ts';
import { defaultTemplate } from '../draft/default-templates.ts';
import { MAX_TEMPLATE_CHARACTERS } from '../limits.ts';
import { TEMPLATE_URI } from '../links.ts';
import { readPreferences, writePreferences } from '../store/preferences.ts';

/** For people only: a model that could switch off approval on the page could approve its own minutes. */
export const updateMinutesPreferences = defineOperation({
  name: 'update_minutes_preferences',
  title: 'Set the minutes template and approval rule',
  description: 'With no arguments, shows them.',
  scope: 'minutes:write',
  effect: 'write',
  idempotent: true,
  surfaces: ['web', 'cli'],
  input: z.object({
    template: z.string().max(MAX_TEMPLATE_CHARACTERS).optional(),
    reset_template: z.boolean().optional(),
    approve_on_page: z.boolean().optional(),
  }),
  output: z.object({ template: z.string(), ownTemplate: z.boolean(), approveOnPage: z.boolean() }),
  async run({ template, reset_template, approve_on_page }, ctx) {
    if (template !== undefined) await analyse(ctx, 'sectionsOf', template);
    // Saving the default unchanged must not fix it to one language.
    const isDefault = reset_template || defaultTemplate(ctx.user.language).trim() === template?.trim();
    const changes = { template: isDefault ? null : template, approveOnPage: approve_on_page };
    if (Object.values(changes).some((value) => value !== undefined)) {
      await writePreferences(ctx, changes);
      resourcesChanged(ctx, ctx.user.id, TEMPLATE_URI);
    }
    return readPreferences(ctx);
  },
});
