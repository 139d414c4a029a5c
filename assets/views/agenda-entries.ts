import type { Agenda } from '../../src/features/agenda/index.ts';
import { callTool } from './host.ts';

/** A todo or a Google task, as one line of the checklist. */
export interface Entry {
  key: string;
  title: string;
  /** A day, or a time with the user's offset. Empty for no date. */
  due: string;
  facts: string[];
  urgent: boolean;
  /** Gives a note for the person, if there is more to say than the tick does. */
  setDone(done: boolean): Promise<string | undefined>;
}

/** The server has already written days and times in the user's zone, so they are read as they stand. */
export function describeDay(iso: string, weekday: 'short' | 'long' = 'short'): string {
  const format = { weekday, day: 'numeric', month: weekday, timeZone: 'UTC' } as const;
  return new Date(iso.slice(0, 10)).toLocaleDateString('en-GB', format);
}

const subtaskOf = (parent?: string): string | undefined => parent && `subtask of ${parent}`;

function fromTodo(task: Agenda['today'][number], now: string): Entry {
  const { id, title, due, priority, project, repeat, owner, assigned_by, update, parent_title } = task;
  const news = update && `${update.change.replace('_', ' ')} by ${update.by}`;
  const isLate = due?.includes('T') && Date.parse(due) < Date.parse(now);
  return {
    key: `task ${id}`,
    title,
    due: due ?? '',
    facts: [
      isLate ? 'late' : undefined,
      news ?? owner,
      assigned_by && `from ${assigned_by}`,
      subtaskOf(parent_title),
      project,
      repeat,
    ].filter((fact) => fact !== undefined),
    urgent: priority === 'high',
    async setDone(done) {
      const { next } = await (done
        ? callTool<{ next?: { due: string } }>('complete_task', { task_id: id })
        : callTool<{ next?: never }>('update_task', { task_id: id, status: 'pending' }));
      return next && `Next: ${describeDay(next.due)}`;
    },
  };
}

function fromGoogle({ id, taskListId, title, due, parent_title }: Agenda['google_tasks'][number]): Entry {
  return {
    key: `Google task ${id}`,
    title,
    due,
    facts: ['Google Tasks', subtaskOf(parent_title)].filter((fact) => fact !== undefined),
    urgent: false,
    async setDone(done) {
      await callTool('google_task_update', { id, taskListId, status: done ? 'completed' : 'needsAction' });
      return undefined;
    },
  };
}

export function groupEntries({
  date,
  now,
  overdue,
  today,
  upcoming,
  waiting_on,
  google_tasks,
}: Agenda): [string, Entry[]][] {
  const merged = (todos: Agenda['today'], side: number): Entry[] =>
    [
      ...todos.map((task) => fromTodo(task, now)),
      ...google_tasks.filter(({ due }) => due.localeCompare(date) === side).map(fromGoogle),
    ].sort((a, b) => a.due.slice(0, 10).localeCompare(b.due.slice(0, 10)));
  const groups: [string, Entry[]][] = [
    ['Overdue', merged(overdue, -1)],
    ['Today', merged(today, 0)],
    ['Coming up', merged(upcoming, 1)],
    ['Waiting on', waiting_on.map((task) => fromTodo(task, now))],
  ];
  return groups.filter(([, entries]) => entries.length > 0);
}
