import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { defineOperation } from '../../core/operation.ts';
import { ownRows } from '../../core/schema.ts';
import { DAY } from '../../platform/clock.ts';
import { timerSettings } from './schema.ts';

const error = 'must be a whole number of seconds, up to a year';
export const thresholdSeconds = z
  .int({ error })
  .min(0, { error })
  .max(365 * DAY, { error });

const bindingFor = ({ user }: Context): string => `timer-command:${user.id}`;

export async function openCommand(ctx: Context, encrypted: string | null | undefined): Promise<string | null> {
  return encrypted ? ctx.secrets.decrypt(bindingFor(ctx), encrypted) : null;
}

type Settings = Omit<typeof timerSettings.$inferSelect, 'userId'>;

export async function ownSettings({ db, user }: Context): Promise<Settings> {
  const [own] = await db.select().from(timerSettings).where(ownRows(timerSettings, user.id));
  return own ?? { thresholdSeconds: null, commandEncrypted: null, commandSetAt: null, pausedAt: null };
}

async function saveSettings({ db, user }: Context, changes: Partial<Settings>): Promise<void> {
  await db
    .insert(timerSettings)
    .values({ userId: user.id, ...changes })
    .onConflictDoUpdate({ target: timerSettings.userId, set: changes });
}

/** Sets the user's own threshold if one is given, and gives the threshold in force. */
export async function updateThreshold(ctx: Context, seconds: number | undefined): Promise<number> {
  if (seconds === undefined) return (await ownSettings(ctx)).thresholdSeconds ?? ctx.config.THRESHOLD;
  await saveSettings(ctx, { thresholdSeconds: seconds });
  return seconds;
}

export const getTimerSettings = defineOperation({
  name: 'get_timer_settings',
  title: 'Get timer settings',
  description: "The user's own threshold and command. Null means the operator's default.",
  surfaces: ['web'],
  scope: 'timers:read',
  effect: 'read',
  input: z.object({}),
  output: z.object({ threshold: z.int().nullable(), command: z.string().nullable() }),
  async run(_input, ctx) {
    const own = await ownSettings(ctx);
    return { threshold: own.thresholdSeconds, command: await openCommand(ctx, own.commandEncrypted) };
  },
});

export const setTimerSettings = defineOperation({
  name: 'set_timer_settings',
  title: 'Set timer settings',
  description: "Replace the user's threshold and command. One that is left out returns to the operator's default.",
  // An agent runs this command on the person's machine, so no model may write it.
  surfaces: ['web'],
  scope: 'timers:write',
  effect: 'write',
  idempotent: true,
  input: z.object({ threshold: thresholdSeconds.optional(), command: z.string().trim().max(2000).optional() }),
  output: z.object({}),
  async run({ threshold, command }, ctx) {
    // Browsers send a text area's line ends as CRLF, which a shell would misread.
    const script = command?.replaceAll('\r\n', '\n');
    const commandEncrypted = script ? await ctx.secrets.encrypt(bindingFor(ctx), script) : null;
    // Saving the form for its threshold must not resume a command that the person has not looked at.
    const isNew = script !== (await openCommand(ctx, (await ownSettings(ctx)).commandEncrypted));
    const changes = isNew && { commandEncrypted, commandSetAt: ctx.clock.now(), pausedAt: null };
    await saveSettings(ctx, { thresholdSeconds: threshold ?? null, ...changes });
    return {};
  },
});
