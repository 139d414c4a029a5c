import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { currentZoneName, listTimeZones } from '../../core/dates/index.ts';
import { AppError } from '../../core/errors.ts';
import { LANGUAGES } from '../../core/languages/index.ts';
import { defineOperation, EVERY_SURFACE } from '../../core/operation.ts';
import { users } from '../../core/schema.ts';
import { inTransaction } from '../../core/services.ts';
import { findUser, nameField, updateUser } from '../../core/users.ts';
import { followOwnName } from '../minutes/index.ts';
import { thresholdSeconds, updateThreshold } from '../timers/index.ts';
import { followName, updateDigest } from '../todos/index.ts';

function readTimeZone(name: string): string {
  const zone = currentZoneName(name);
  if (zone) return zone;
  throw new AppError('invalid_timezone', `"${name}" is not a time zone.`, {
    fix: 'Give an IANA name such as Europe/Berlin or Asia/Tokyo.',
    choices: listTimeZones(name).slice(0, 10),
  });
}

/** The zone that a browser has named, if it is one that we know. */
export function browserTimeZone(name: string | undefined): string | undefined {
  return name ? currentZoneName(name) : undefined;
}

async function changeTimeZone(outer: Context, timeZone: string): Promise<void> {
  // The caller's copy of the user may be a few seconds old, and two changes at once must not both move things.
  const [user] = await outer.db.select().from(users).where(eq(users.id, outer.user.id)).for('no key update');
  if (!user || user.timeZone === timeZone) return;
  await updateUser(outer, user.id, { timeZone });
  const ctx = { ...outer, user: { ...user, timeZone } };
  for (const feature of ctx.catalog.features) await feature.afterTimeZoneChange?.(ctx, user.timeZone);
}

const settingsView = z.object({
  name: z.string().optional(),
  timezone: z.string(),
  language: z.string(),
  digest: z.boolean(),
  timer_threshold: z.number(),
});

export async function readSettings(ctx: Context): Promise<z.output<typeof settingsView>> {
  const { name, timeZone: timezone, language } = (await findUser(ctx, ctx.user.id)) ?? ctx.user;
  return {
    name: name ?? undefined,
    timezone,
    language,
    digest: await updateDigest(ctx, undefined, undefined),
    timer_threshold: await updateThreshold(ctx, undefined),
  };
}

export const updateSettings = defineOperation({
  name: 'update_settings',
  title: 'Update settings',
  description:
    "Change the user's settings, or with no arguments show them. Today, overdue and due times follow the zone.",
  scope: 'account:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  idempotent: true,
  input: z.object({
    name: nameField.optional().describe('As meetings show it'),
    timezone: z.string().trim().max(64).optional().describe('IANA name, e.g. Asia/Tokyo'),
    language: z.enum(LANGUAGES).optional(),
    digest: z.boolean().optional().describe('Hear of assigned tasks once a day'),
    timer_threshold: thresholdSeconds.optional().describe('Seconds until a timer is overdue'),
  }),
  output: settingsView,
  async run(input, outer) {
    const settings = await inTransaction(outer, async (ctx) => {
      const timeZone = input.timezone ? readTimeZone(input.timezone) : undefined;
      const changes = { name: input.name, language: input.language };
      if (Object.values(changes).some(Boolean)) await updateUser(ctx, ctx.user.id, changes);
      if (changes.name) await followName(ctx, changes.name);
      if (timeZone) await changeTimeZone(ctx, timeZone);
      await updateDigest(ctx, input.digest, timeZone);
      await updateThreshold(ctx, input.timer_threshold);
      return readSettings(ctx);
    });
    // Afterwards, because it may have to read transcripts.
    if (input.name) await followOwnName({ ...outer, user: { ...outer.user, name: input.name } });
    return settings;
  },
});
