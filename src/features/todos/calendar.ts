import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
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
    const { default: ical, ICalEventTransparency } = await import('ical-generator');
    const { id, title, due, wholeDay, project, createdAt, updatedAt } = tasks;
    const rows = await ctx.db
      .select({ id, title, due, wholeDay, project, createdAt, updatedAt })
      .from(tasks)
      .where(
        and(
          ownTasks(ctx),
          eq(tasks.status, 'pending'),
          eq(tasks.waiting, false),
          isNotNull(due),
          isNull(tasks.deletedAt),
        ),
      )
      .orderBy(sql`abs(extract(epoch from ${due} - ${ctx.clock.now().toISOString()}::timestamptz))`, id)
      .limit(CALENDAR_TASKS);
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
    return { text: `${calendar.toString()}\r\n` };
  },
});
