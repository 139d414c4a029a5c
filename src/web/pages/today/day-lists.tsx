import type { VNode } from 'preact';
import { addDays } from '../../../core/dates/index.ts';
import type { Agenda } from '../../../features/agenda/index.ts';
import { Card, Empty, List } from '../../components/blocks.tsx';
import { TaskItem } from '../tasks/task-item.tsx';
import { GoogleItem } from './google-item.tsx';

const SECTIONS = [
  { name: 'overdue', title: 'Overdue', side: -1 },
  { name: 'today', title: 'Due today', side: 0 },
  { name: 'upcoming', title: 'Next 7 days', side: 1 },
] as const;

function Section({ agenda, name, title, side }: { agenda: Agenda } & (typeof SECTIONS)[number]): VNode | null {
  const { date } = agenda;
  const items = [
    ...agenda[name].map((task) => ({
      day: task.due?.slice(0, 10) ?? '',
      item: <TaskItem key={task.id} task={task} today={date} />,
    })),
    ...agenda.google_tasks
      .filter(({ due }) => due.localeCompare(date) === side)
      .map((task) => ({ day: task.due, item: <GoogleItem key={task.id} task={task} today={date} /> })),
  ].sort((a, b) => a.day.localeCompare(b.day));
  if (items.length === 0 && name !== 'today') return null;
  const range = {
    overdue: `due_to=${addDays(date, -1)}`,
    today: `due_from=${date}&due_to=${date}`,
    upcoming: `due_from=${addDays(date, 1)}&due_to=${addDays(date, 7)}`,
  }[name];
  return (
    <Card title={title}>
      {items.length === 0 ? (
        <Empty title="Nothing is due today">
          Add a task above, or pick one from <a href="/tasks">all tasks</a>.
        </Empty>
      ) : (
        <div class="tasks">
          <List>{items.map(({ item }) => item)}</List>
        </div>
      )}
      {agenda.cut_short.includes(name) && <a href={`/tasks?owner=me&${range}`}>There are more: show them all</a>}
    </Card>
  );
}

export function DayLists({ agenda }: { agenda: Agenda }): VNode {
  return (
    <>
      {SECTIONS.map((section) => (
        <Section key={section.name} agenda={agenda} {...section} />
      ))}
      {agenda.cut_short.includes('google_tasks') && (
        <p class="muted">
          More is due in <a href="/google-tasks">Google Tasks</a>.
        </p>
      )}
    </>
  );
}
