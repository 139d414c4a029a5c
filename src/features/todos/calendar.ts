import { setImmediate } from 'node:timers/promises';
import { and, desc, eq, gte, isNull, lt, sql } from 'drizzle-orm';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { defineOperation } from '../../core/operation.ts';
import type { AddressKind } from '../../core/secret-addresses.ts';
import { DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { ownTasks } from './access.ts';
import { uidPrefix } from './files/identity.ts';
import { tasks } from './schema.ts';

export const CALENDAR_ADDRESS: AddressKind = {
  name: 'calendar',
  path: (token) => `/calendar/${token}.ics`,
  shownAgain: true,
};

const CALENDAR_TASKS = 2000;
const EVENT_SECONDS = 30 * MINUTE;

/** A full calendar takes 30 ms to write. Several in a row would hold up everyone's requests. */
const oneAtATime = pLimit(1);

type DatedTask = Pick<
  typeof tasks.$inferSelect,
  'id' | 'title' | 'due' | 'wholeDay' | 'project' | 'createdAt' | 'updatedAt'
>;

/** Each side of now is read along the index, since sorting a long list by distance would read all of it. */
function nearestTasks(ctx: Context): Promise<DatedTask[]> {
  const { id, title, due, wholeDay, project, createdAt, updatedAt } = tasks;
  const now = ctx.clock.now();
  const shown = and(ownTasks(ctx), eq(tasks.status, 'pending'), eq(tasks.waiting, false), isNull(tasks.deletedAt));
  const sides = [true, false].flatMap((isWholeDay) =>
    [true, false].map((isPast) =>
      ctx.db
        .select({ id, title, due, wholeDay, project, createdAt, updatedAt })
        .from(tasks)
        .where(and(shown, eq(wholeDay, isWholeDay), isPast ? lt(due, now) : gte(due, now)))
        .orderBy(isPast ? desc(due) : due, id)
        .limit(CALENDAR_TASKS),
    ),
  );
  const near = sides.reduce((all, side) => all.unionAll(side) as typeof side).as('near');
  return ctx.db
    .select()
    .from(near)
    .orderBy(sql`abs(extract(epoch from ${near.due} - ${now.toISOString()}::timestamptz))`, near.id)
    .limit(CALENDAR_TASKS);
}

async function writeCalendar(rows: DatedTask[], ctx: Context): Promise<string> {
  const { default: ical, ICalEventTransparency } = await import('ical-generator');
  const calendar = ical({ name: 'Minutehand', prodId: '//Minutehand//Todos//EN', ttl: HOUR });
  const prefix = uidPrefix(ctx.user.id);
  for (const row of rows.sort((a, b) => a.id - b.id)) {
    const [start, changed] = [row.due as Date, row.updatedAt ?? row.createdAt];
    const url = `${ctx.config.PUBLIC_URL}/tasks/${row.id}`;
    calendar.createEvent({
      id: `${prefix}${row.id}@minutehand`,
      summary: row.title,
      // Notes stay here: the address is fetched by other companies' servers.
      description: [row.project, url].filter(Boolean).join('\n'),
      url,
      start,
      end: new Date(start.getTime() + (row.wholeDay ? DAY : EVENT_SECONDS) * 1000),
      allDay: row.wholeDay,
      transparency: ICalEventTransparency.TRANSPARENT,
      stamp: changed,
      lastModified: changed,
      // Calendars take over a change only when this grows.
      sequence: Math.max(0, Math.ceil((changed.getTime() - row.createdAt.getTime()) / 1000)),
    });
  }
  // The library leaves off the last line's end.
  return `${calendar.toString()}\r\n`;
}

export const calendarFeed = defineOperation({
  name: 'get_calendar_feed',
  title: 'Get the calendar feed',
  description: 'Open, dated todos as iCalendar events, since calendars do not show VTODO.',
  scope: 'todos:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({}),
  output: z.object({ text: z.string() }),
  async run(_input, ctx) {
    const rows = await nearestTasks(ctx);
    return { text: await oneAtATime(() => setImmediate().then(() => writeCalendar(rows, ctx))) };
  },
});
