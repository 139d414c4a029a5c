import type { VNode } from 'preact';
import type { Agenda } from '../../../features/agenda/index.ts';
import { googleTaskUpdate } from '../../../features/google/index.ts';
import { Badge, Item } from '../../components/blocks.tsx';
import { action } from '../../route.ts';
import { DueLabel } from '../tasks/due-label.tsx';
import { Reschedule, Tick } from '../tasks/task-item.tsx';
import { offerUndo } from '../tasks/undo.tsx';

const PATH = '/today/google';

type GoogleTask = Omit<Agenda['google_tasks'][number], 'due'> & { due: string | null };

export function GoogleItem({ task, today }: { task: GoogleTask; today: string }): VNode {
  const { id, taskListId, title, due, parent_title: parent } = task;
  return (
    <Item
      before={<Tick action={PATH} hidden={{ id, taskListId, status: 'completed' }} title={title} />}
      detail={
        <span class="task-facts">
          {due && <DueLabel due={due} today={today} />}
          {parent && <span>Subtask of {parent}</span>}
        </span>
      }
      actions={<Reschedule action={PATH} hidden={{ id, taskListId, was_due: due ?? '' }} title={title} />}
    >
      {title} <Badge>Google</Badge>
    </Item>
  );
}

export const googleAction = action(PATH, async (visit) => {
  const { id = '', taskListId = '', status, day, due = day, was_due, clear } = visit.form;
  await visit.call(googleTaskUpdate, { id, taskListId, status, due, clear });
  const former: Record<string, string> = was_due ? { due: was_due } : { clear: 'due' };
  return offerUndo(visit, {
    message: status ? 'Completed in Google Tasks.' : 'Moved in Google Tasks, which keeps a day but no time.',
    action: PATH,
    hidden: { id, taskListId, ...(status ? { status: 'needsAction' } : former) },
  });
});
