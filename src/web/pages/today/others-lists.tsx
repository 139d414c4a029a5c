import type { VNode } from 'preact';
import type { Agenda } from '../../../features/agenda/index.ts';
import { Card, List } from '../../components/blocks.tsx';
import { TaskItem } from '../tasks/task-item.tsx';

export function OthersLists({ agenda }: { agenda: Agenda }): VNode {
  const { date, waiting_on: waiting, updates, cut_short: cutShort } = agenda;
  const stillWaiting = new Set(waiting.map(({ id }) => id));
  const sections = [
    ['Waiting on', waiting, cutShort.includes('waiting_on')],
    [
      'Back from teammates',
      updates.filter(({ id, update }) => !stillWaiting.has(id) && update?.change !== 'moved'),
      false,
    ],
  ] as const;
  return (
    <>
      {sections
        .filter(([, tasks]) => tasks.length > 0)
        .map(([title, tasks, hasMore]) => (
          <Card key={title} title={title}>
            <div class="tasks">
              <List>
                {tasks.map((task) => (
                  <TaskItem key={task.id} task={task} today={date} />
                ))}
              </List>
            </div>
            {hasMore && <a href="/tasks?owner=others">There are more: show them all</a>}
          </Card>
        ))}
    </>
  );
}
