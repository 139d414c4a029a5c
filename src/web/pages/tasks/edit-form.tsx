import type { VNode } from 'preact';
import { inTransaction } from '../../../core/services.ts';
import type { User } from '../../../core/users.ts';
import { getTask, type Task, updateTask } from '../../../features/todos/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Field, Select, TextArea } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { editedFields } from '../../forms/edits.ts';
import { redirect } from '../../reply.ts';
import { action, type Visit, visitWith } from '../../route.ts';
import { addFromForm, complete, reopen } from './actions.ts';
import { AssigneeField } from './assign.tsx';
import { PRIORITY_OPTIONS } from './quick-add.tsx';
import { EDIT_FORM } from './task-item.tsx';

const wallClock = (iso?: string | null): string => iso?.slice(0, 16).replace('T', ' ') ?? '';

function valuesOf(task: Task): Record<string, string> {
  return {
    title: task.title,
    priority: task.priority,
    due: wallClock(task.due),
    repeat: task.repeat ?? '',
    remind: task.remind ?? wallClock(task.remind_at),
    project: task.project ?? '',
    tags: task.tags?.join(', ') ?? '',
    notes: task.notes ?? '',
    owner: task.owner ?? '',
    assignee: '',
  };
}

/** One form with the subtask and Complete, so that neither loses an edit, also without scripts. */
export function EditForm({ task, teammates }: { task: Task; teammates: User[] }): VNode {
  const [values, isDone] = [valuesOf(task), task.status === 'done'];
  return (
    <Form id={EDIT_FORM} action={`/tasks/${task.id}`}>
      <Card>
        <Field name="title" label="Title" value={values.title} required />
        <div class="task-fields">
          <Field name="due" label="Due" value={values.due} hint="2027-01-08, tomorrow 3pm, next Friday" />
          <Field
            name="repeat"
            label="Repeat"
            value={values.repeat}
            hint="every Monday 09:00, 3 days after completion"
          />
          <Field name="remind" label="Reminder" value={values.remind} hint="30 minutes before, the day before at 6pm" />
          <Select name="priority" label="Priority" value={values.priority} options={PRIORITY_OPTIONS} />
          <Field name="project" label="Project" value={values.project} />
          <Field name="tags" label="Tags" value={values.tags} hint="With commas between them" />
          {!task.assignee && !task.can_hand_back && (
            <Field name="owner" label="Waiting on" value={values.owner} hint="A name. They are not told" />
          )}
          <AssigneeField task={task} teammates={teammates} />
        </div>
        <TextArea name="notes" label="Notes" value={values.notes} rows={5} />
        <div class="row">
          <Button>Save</Button>
          <Button tone="plain" name={isDone ? 'reopen' : 'complete'} value={String(task.id)}>
            {isDone ? 'Reopen' : 'Complete'}
          </Button>
        </div>
      </Card>
      <Card title="Add a subtask">
        <div class="quick-add row">
          <Field name="subtask" label="New subtask" placeholder="What needs doing?" />
          <Field name="subtask_when" label="When" placeholder="Friday 3pm" />
          <Button tone="plain">Add</Button>
        </div>
      </Card>
    </Form>
  );
}

/** Saves only what the person changed, so that it does not undo what an assistant did while the page was open. */
async function saveEdits(visit: Visit, task: Task): Promise<string | undefined> {
  const { call, form } = visit;
  const changed = editedFields(visit, valuesOf(task));
  if (changed.length === 0) return undefined;
  const clear = changed.filter((name) => name !== 'title' && !form[name]?.trim());
  const fields = changed
    .filter((name) => !clear.includes(name))
    .map((name) => [name, name === 'tags' ? form.tags?.split(/[,\u3001]/) : form[name] || ' ']);
  return (await call(updateTask, { task_id: task.id, ...Object.fromEntries(fields), clear })).message;
}

export const saveAction = action('/tasks/:id', async (outer) =>
  // All or nothing, since a refusal shows the whole form again.
  inTransaction(outer.ctx, async (ctx) => {
    const visit = visitWith(outer, ctx);
    const { task } = await visit.call(getTask, { task_id: visit.params.id });
    const { subtask: title, subtask_when: when } = visit.form;
    const saved = await saveEdits(visit, task);
    const added = (title?.trim() || when?.trim()) && (await addFromForm(visit, { title, when, parent_id: task.id }));
    if (visit.form.reopen) return reopen(visit, visit.form.reopen);
    if (visit.form.complete) return complete(visit, visit.form.complete);
    return added || redirect(visit.back, saved ?? 'Nothing was changed.');
  }),
);
