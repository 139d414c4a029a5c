import type { VNode } from 'preact';
import { addDays } from '../../../core/dates/index.ts';
import { usePage } from '../../page-state.ts';

const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC', ...options });
const THIS_YEAR = format({ weekday: 'short' });
const OTHER_YEAR = format({ year: 'numeric' });

/** `due` is a day, or a time with the user's offset. */
export function dueText(due: string, today: string): string {
  const day = due.slice(0, 10);
  const near = { [addDays(today, -1)]: 'Yesterday', [today]: 'Today', [addDays(today, 1)]: 'Tomorrow' }[day];
  const date = near ?? (day.slice(0, 4) === today.slice(0, 4) ? THIS_YEAR : OTHER_YEAR).format(Date.parse(day));
  return `${date} ${due.slice(11, 16)}`.trim();
}

export function DueLabel({ due, today, done }: { due: string; today: string; done?: boolean }): VNode {
  const day = due.slice(0, 10);
  const { now } = usePage();
  const isLateToday = !done && day === today && due !== day && new Date(due) < now;
  const isLate = day < today || isLateToday;
  return (
    <time dateTime={due} class={done || day > today ? undefined : isLate ? 'due-late' : 'due-today'}>
      {dueText(due, today)}
      {isLateToday && ', late'}
    </time>
  );
}
