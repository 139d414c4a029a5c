import type ICAL from 'ical.js';
import { instantAt } from '../../../../core/dates/index.ts';
import { isTimeZone } from '../cells.ts';
import { invalidFile, paragraphs, type TaskRecord, type TaskTable, withoutBlanks } from '../records.ts';
import type { TaskFile } from './format.ts';

type Component = InstanceType<typeof ICAL.Component>;

const textOf = (component: Component | null, name: string): string =>
  String(component?.getFirstPropertyValue(name) ?? '');

/** A day, an instant, or a time without a zone, which is the person's own. */
function timeOf(todo: Component, name: string): string | undefined {
  const property = todo.getFirstProperty(name);
  if (!property) return undefined;
  // A day that lacks VALUE=DATE is parsed as "2027-02-18T::".
  const [day = '', time = ''] = String(property.toJSON()[3]).split('T');
  // Some programs put their own name first: "/mozilla.org/20050126_1/Europe/Berlin".
  const tzid = property.getFirstParameter('tzid');
  const zone = tzid?.replace(/^\/.*?\/(?=[A-Z][a-z]+\/)/, '');
  if (!/^\d/.test(time)) return day;
  if (!zone || time.endsWith('Z')) return `${day}T${time}`;
  if (isTimeZone(zone)) return instantAt(day, time, zone).toISOString();
  // Outlook's zone names mean something only through the file's own VTIMEZONE.
  const value = property.getFirstValue() as InstanceType<typeof ICAL.Time>;
  return value.zone.tzid === tzid ? value.toJSDate().toISOString() : `${day} ${time} ${zone}`;
}

function readTodo(todo: Component): Pick<TaskRecord, 'values' | 'odd'> {
  const [uid, status, priority] = [textOf(todo, 'uid'), textOf(todo, 'status'), Number(textOf(todo, 'priority'))];
  const cancelled = /^cancelled$/i.test(status);
  const parent = todo
    .getAllProperties('related-to')
    .find((each) => /^(parent)?$/i.test(each.getFirstParameter('reltype') ?? ''));
  const [due, start, repeat] = [timeOf(todo, 'due'), timeOf(todo, 'dtstart'), textOf(todo, 'rrule')];
  const isFinished = textOf(todo, 'percent-complete') === '100';
  return {
    odd: cancelled ? ['Status: Cancelled'] : [],
    values: {
      id: uid,
      uid: uid && uid + textOf(todo, 'recurrence-id'),
      parent_id: parent && String(parent.getFirstValue()),
      title: textOf(todo, 'summary'),
      notes: paragraphs(
        textOf(todo, 'description'),
        textOf(todo, 'location'),
        textOf(todo, 'url'),
        !due && !repeat && start && `Starts ${start}`,
      ),
      status: cancelled || (!status && isFinished) ? 'done' : status.replace(/^in-process$/i, 'pending'),
      // RFC 5545, 3.8.1.9: 1 to 4 are high, 5 is medium, and 0 is none.
      priority: priority > 5 ? 'low' : priority > 0 && priority < 5 ? 'high' : 'medium',
      // A series counts from its start.
      due: due ?? (repeat ? start : undefined),
      repeat,
      project: textOf(todo.parent, 'x-wr-calname'),
      tags: todo.getAllProperties('categories').flatMap((each) => each.getValues().map(String)),
      created_at: timeOf(todo, 'created'),
      completed_at: timeOf(todo, 'completed'),
    },
  };
}

export async function readICalendar({ text, lines }: TaskFile): Promise<TaskTable | undefined> {
  if (!/^\s*BEGIN:V(CALENDAR|TODO)/i.test(text)) return undefined;
  const { default: ical } = await import('ical.js');
  const starts = lines.flatMap((line, index) => (/^BEGIN:VTODO/i.test(line) ? [index + 1] : []));
  try {
    const parsed = ical.parse(text.replace(/^((BEGIN|END):\w+)[ \t]+$/gim, '$1'));
    const roots = (typeof parsed[0] === 'string' ? [parsed] : parsed).map((each: never) => new ical.Component(each));
    const all: Component[] = roots.flatMap((root: Component) =>
      root.name === 'vtodo' ? [root] : root.getAllSubcomponents(),
    );
    return withoutBlanks({
      records: all
        .filter(({ name }) => name === 'vtodo')
        .map((todo, index) => ({ line: () => starts[index] ?? 1, ...readTodo(todo) })),
      omitted: all.filter(({ name }) => name === 'vevent' || name === 'vjournal').length,
      ignored: all.some((each) => each.name === 'vtodo' && each.getFirstSubcomponent('valarm')) ? ['VALARM'] : [],
    });
  } catch (error) {
    throw invalidFile(`The calendar cannot be read: ${(error as Error).message.slice(0, 200)}.`);
  }
}
