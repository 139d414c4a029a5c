import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { resourcesChanged } from '../../core/resource.ts';
import { ownRows } from '../../core/schema.ts';
import { beyondKept, cameFrom, type Paused, type SetGoing, type Standing } from '../../core/standing.ts';
import { counted } from '../../core/text.ts';
import { TIMERS_URI } from './running.ts';
import { timerSettings, timers } from './schema.ts';
import { openCommand, ownSettings } from './settings.ts';

/** The person's agents run it on their machine. */
export const standingCommand: Standing = {
  kind: 'timer-command',
  title: 'The command for overdue timers',
  async pauseAll({ db, clock }, userId): Promise<void> {
    const hasOne = and(ownRows(timerSettings, userId), isNotNull(timerSettings.commandEncrypted));
    await db.update(timerSettings).set({ pausedAt: clock.now() }).where(hasOne);
  },
  async listPaused(ctx): Promise<Paused[]> {
    const { commandEncrypted, commandSetAt, pausedAt } = await ownSettings(ctx);
    const name = pausedAt && (await openCommand(ctx, commandEncrypted));
    return name ? [{ id: 'command', name, addedAt: commandSetAt, path: '/settings/timers' }] : [];
  },
  async resume({ db, user }): Promise<void> {
    await db.update(timerSettings).set({ pausedAt: null }).where(ownRows(timerSettings, user.id));
  },
};

const awaitedFrom = (userId: string, origin: string): SQL | undefined =>
  and(ownRows(timers, userId), cameFrom(timers.origin, origin), isNull(timers.endedAt), eq(timers.silent, false));

/** A timer with an expected duration is a scheduled alert, and an event for workflows. */
export const awaitedTimers: SetGoing = {
  async describe({ db }, userId, origin): Promise<string[]> {
    const running = await db.$count(timers, awaitedFrom(userId, origin));
    return running > 0 ? [`stops ${counted(running, 'timer')}`] : [];
  },
  async end(services, revocation): Promise<void> {
    const { userId, origin, keptScopes } = revocation;
    const lost = keptScopes?.includes('timers:write') ? beyondKept(revocation, timers.scopes) : undefined;
    await services.db
      .update(timers)
      .set({ endedAt: services.clock.now() })
      .where(and(awaitedFrom(userId, origin), lost));
    resourcesChanged(services, userId, TIMERS_URI);
  },
};
