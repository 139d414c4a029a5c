import type { VNode } from 'preact';
import type { Agenda } from '../../../features/agenda/index.ts';
import { googleTaskUpdate } from '../../../features/google/index.ts';
import { Badge, Item } from '../../components/blocks.tsx';
import { action } from '../../route.ts';
import { DueLabel } from '../tasks/due-label.tsx';
import { Reschedule, Tick } from '../tasks/task-item.tsx';
import { offerUndo } from '../tasks/undo.tsx';

const PATH = '/today/google';

export function GoogleItem({ task, today }: { task: Agenda['google_tasks'][number]; today: string }): VNode {
  const { id, taskListId, title, due } = task;
  return (
    <Item
      before={<Tick action={PATH} hidden={{ id, taskListId, status: 'completed' }} title={title} />}
      detail={<DueLabel due={due} today={today} />}
      actions={<Reschedule action={PATH} hidden={{ id, taskListId, was_due: due }} title={title} />}
    >
      {title} <Badge>Google</Badge>
    </Item>
  );
}

export const googleAction = action(PATH, async (visit) => {
  const { id = '', taskListId = '', status, day, due = day, was_due = '' } = visit.form;
  await visit.call(googleTaskUpdate, { id, taskListId, status, due });
  return offerUndo(visit, {
    message: status ? 'Completed in Google Tasks.' : 'Moved in Google Tasks, which keeps a day but no time.',
    action: PATH,
    hidden: { id, taskListId, ...(status ? { status: 'needsAction' } : { due: was_due }) },
  });
});
