import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import { teammatesOf } from '../../../features/teams/index.ts';
import { getTask, listTasks, type Task } from '../../../features/todos/index.ts';
import { Card, List, Notice, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { view } from '../../reply.ts';
import { page } from '../../route.ts';
import { todayOf } from './actions.ts';
import { OwnerFacts, TakeBack } from './assign.tsx';
import { EditForm } from './edit-form.tsx';
import { ComingReminder, ParentLink, TaskItem } from './task-item.tsx';
import { takeUndo, UndoBar } from './undo.tsx';

function History({ task, today }: { task: Task; today: string }): VNode {
  return (
    <span class="task-facts">
      <span>Task {task.id}</span>
      <span>
        Added <Time at={task.created_at} />
      </span>
      {task.completed_at && (
        <span>
          Done <Time at={task.completed_at} />
        </span>
      )}
      <OwnerFacts task={task} />
      <ComingReminder task={task} today={today} />
      <ParentLink task={task} />
      {task.source && <a href={task.source.path}>From {task.source.label}</a>}
    </span>
  );
}

function Actions({ task }: { task: Task }): VNode {
  const path = `/tasks/${task.id}`;
  if (task.deleted_at)
    return (
      <ActionButton action={`${path}/restore`} tone="primary">
        Restore
      </ActionButton>
    );
  return (
    <>
      <TakeBack task={task} />
      <ActionButton action={`${path}/delete`} tone="danger">
        {task.can_hand_back ? 'Hand back' : 'Delete'}
      </ActionButton>
    </>
  );
}

export const taskPage = page('/tasks/:id', async (visit) => {
  const { id = '' } = visit.params;
  if (!/^[1-9]\d{0,8}$/.test(id)) throw new AppError('task_not_found', 'There is no such task.');
  const { task } = await visit.call(getTask, { task_id: id });
  const subtasks = await visit.call(listTasks, { parent_id: id, limit: 200, cursor: visit.query.cursor });
  const today = todayOf(visit);
  return view(
    <Page
      title={task.title}
      lead={<History task={task} today={today} />}
      actions={<Actions task={task} />}
      scripts={['tasks.js']}
    >
      <UndoBar undo={await takeUndo(visit)} />
      {task.deleted_at ? (
        <Notice tone="warn">
          Deleted <Time at={task.deleted_at} />. It can be restored for 30 days from then.
        </Notice>
      ) : (
        <>
          <EditForm task={task} teammates={await teammatesOf(visit.ctx, visit.user.id)} />
          {subtasks.tasks.length > 0 && (
            <Card title="Subtasks">
              <div class="tasks">
                <List>
                  {subtasks.tasks.map((subtask) => (
                    <TaskItem key={subtask.id} task={subtask} today={today} underParent />
                  ))}
                </List>
              </div>
              {subtasks.next_cursor && <a href={`/tasks/${id}?cursor=${subtasks.next_cursor}`}>More subtasks</a>}
            </Card>
          )}
        </>
      )}
    </Page>,
  );
});
