import type { VNode } from 'preact';
import type { User } from '../../../core/users.ts';
import { nameAndAddress } from '../../../features/teams/index.ts';
import { type Task, updateTask } from '../../../features/todos/index.ts';
import { Select } from '../../components/fields.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action, type Route } from '../../route.ts';

const CHANGES = { completed: 'Completed', reopened: 'Reopened', moved: 'Moved', handed_back: 'Handed back' };

export const describeUpdate = ({ change, by }: NonNullable<Task['update']>): string => `${CHANGES[change]} by ${by}`;

export function OwnerFacts({ task }: { task: Task }): VNode {
  const { owner, waiting_on, assignee, assigned_by, update } = task;
  const relation = assignee ? 'Assigned to' : waiting_on && task.status === 'pending' ? 'Waiting on' : 'For';
  return (
    <>
      {owner && <a href={`/tasks?${new URLSearchParams({ owner })}`}>{`${relation} ${owner}`}</a>}
      {assigned_by && <span>Assigned by {assigned_by}</span>}
      {update && <span>{describeUpdate(update)}</span>}
    </>
  );
}

/** Part of the task's form. Its empty choice changes nothing. */
export function AssigneeField({ task, teammates }: { task: Task; teammates: User[] }): VNode | null {
  if (teammates.length === 0 || task.can_hand_back) return null;
  const asItIs = task.assignee ? `Leave it with ${task.assignee}` : 'Nobody';
  const options = teammates.map((teammate) => [teammate.email, nameAndAddress(teammate)] as const);
  return (
    <Select
      name="assignee"
      label="Assign to"
      options={[['', asItIs], ...options]}
      hint="They get the title, date and notes in their own list"
    />
  );
}

export function TakeBack({ task }: { task: Task }): VNode | null {
  if (!task.assignee || task.status === 'done') return null;
  return <ActionButton action={`/tasks/${task.id}/take-back`}>Take back</ActionButton>;
}

export const takeBackAction: Route = action('/tasks/:id/take-back', async ({ call, params, back }) => {
  const { task } = await call(updateTask, { task_id: params.id, clear: ['assignee'] });
  return redirect(back, `“${task.title}” is yours again.`);
});
