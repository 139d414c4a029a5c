import type { VNode } from 'preact';
import type { Task } from '../../../features/todos/index.ts';
import { Badge, Item } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { ActionButton, Button, Form, useRefusalOf } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';
import { OwnerFacts } from './assign.tsx';
import { DueLabel, dueText } from './due-label.tsx';

interface Target {
  action: string;
  hidden?: Record<string, string>;
  title: string;
}

export const EDIT_FORM = 'edit-task';

function TickButton({
  title,
  done,
  ...sends
}: {
  title: string;
  done?: boolean;
  form?: string;
  name?: string;
  value?: number;
}): VNode {
  const label = `${done ? 'Reopen' : 'Complete'} ${title}`;
  return <button type="submit" class={done ? 'tick ticked' : 'tick'} aria-label={label} {...sends} />;
}

export function Tick({ action, hidden, title, done }: Target & { done?: boolean }): VNode {
  return (
    <Form action={action} hidden={hidden} layout="inline">
      <TickButton title={title} done={done} />
    </Form>
  );
}

export function Reschedule({ action, hidden, title }: Target): VNode {
  const refusal = useRefusalOf({ action, hidden });
  return (
    <details class="reschedule" name="reschedule" open={refusal !== undefined}>
      <summary class="button quiet" aria-label={`Move ${title}`}>
        Move
      </summary>
      <div class="reschedule-menu">
        <Form action={action} hidden={hidden} layout="inline">
          {['Today', 'Tomorrow', 'Next week'].map((day) => (
            <Button key={day} tone="plain" name="day" value={day}>
              {day}
            </Button>
          ))}
        </Form>
        <Form action={action} hidden={hidden} layout="inline">
          <Field name="due" label="Another date" hideLabel placeholder="Friday 3pm" required />
          <Button>Set</Button>
        </Form>
        {refusal && <p class="notice bad small">{refusal.message}</p>}
      </div>
    </details>
  );
}

export function ComingReminder({ task, today }: { task: Task; today: string }): VNode | null {
  const { now } = usePage();
  const { remind_at: at, status, deleted_at: deleted } = task;
  return at && status === 'pending' && !deleted && new Date(at) > now ? (
    <span>Reminder: {dueText(at, today)}</span>
  ) : null;
}

export function ParentLink({ task: { parent_id: id, parent_title: title } }: { task: Task }): VNode | null {
  return id ? <a href={`/tasks/${id}`}>Subtask of {title}</a> : null;
}

function Facts({ task, today, underParent }: { task: Task; today: string; underParent?: boolean }): VNode {
  const filter = (name: string, value: string): string => `/tasks?${new URLSearchParams({ [name]: value })}`;
  return (
    <span class="task-facts">
      {task.due && <DueLabel due={task.due} today={today} done={task.status === 'done'} />}
      <OwnerFacts task={task} />
      {task.repeat && <span>↻ {task.repeat}</span>}
      <ComingReminder task={task} today={today} />
      {task.project && <a href={filter('project', task.project)}>{task.project}</a>}
      {task.tags?.map((tag) => (
        <a key={tag} href={filter('tag', tag)}>
          #{tag}
        </a>
      ))}
      {!underParent && <ParentLink task={task} />}
      {task.source && <a href={task.source.path}>From {task.source.label}</a>}
    </span>
  );
}

export function TaskItem(props: { task: Task; today: string; underParent?: boolean }): VNode {
  const { id, title, priority, status, deleted_at: deleted } = props.task;
  const path = `/tasks/${id}`;
  const done = status === 'done';
  const restore = (
    <ActionButton action={`${path}/restore`} label={`Restore ${title}`}>
      Restore
    </ActionButton>
  );
  const verb = done ? 'reopen' : 'complete';
  // On its parent's page it sends that page's form, so that an edit is not lost.
  const tick = props.underParent ? (
    <TickButton title={title} done={done} form={EDIT_FORM} name={verb} value={id} />
  ) : (
    <Tick action={`${path}/${verb}`} title={title} done={done} />
  );
  return (
    <Item
      before={!deleted && tick}
      detail={<Facts {...props} />}
      actions={deleted ? restore : !done && <Reschedule action={`${path}/move`} title={title} />}
    >
      <a class={done ? 'task-title task-done' : 'task-title'} href={path}>
        {title}
      </a>{' '}
      {!done && priority !== 'medium' && <Badge tone={priority === 'high' ? 'bad' : 'plain'}>{priority}</Badge>}
    </Item>
  );
}
