import type { VNode } from 'preact';
import { getTask, type Task, updateTask } from '../../../features/todos/index.ts';
import { Button, Field, Form, Select, TextArea } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action } from '../../route.ts';
import { PRIORITY_OPTIONS } from './quick-add.tsx';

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
  };
}

export function EditForm({ task }: { task: Task }): VNode {
  const values = valuesOf(task);
  const shown = Object.fromEntries(Object.entries(values).map(([name, value]) => [`shown_${name}`, value]));
  return (
    <Form action={`/tasks/${task.id}`} hidden={shown}>
      <Field name="title" label="Title" value={values.title} required />
      <div class="task-fields">
        <Field name="due" label="Due" value={values.due} hint="2027-01-08, tomorrow 3pm, 来週金曜" />
        <Field name="repeat" label="Repeat" value={values.repeat} hint="every month, every Monday 09:00" />
        <Field name="remind" label="Reminder" value={values.remind} hint="at due, 30 minutes before, a time" />
        <Select name="priority" label="Priority" value={values.priority} options={PRIORITY_OPTIONS} />
        <Field name="project" label="Project" value={values.project} />
        <Field name="tags" label="Tags" value={values.tags} hint="With commas between them" />
      </div>
      <TextArea name="notes" label="Notes" value={values.notes} rows={5} />
      <Button>Save</Button>
    </Form>
  );
}

/** Saves only what the person changed, so that it does not undo what an assistant did while the page was open. */
export const saveAction = action('/tasks/:id', async ({ call, params, form, back }) => {
  const { task } = await call(getTask, { task_id: params.id });
  const changed = Object.keys(valuesOf(task)).filter((name) => name in form && form[name] !== form[`shown_${name}`]);
  if (changed.length === 0) return redirect(back, 'Nothing was changed.');
  const clear = changed.filter((name) => name !== 'title' && !form[name]?.trim());
  const fields = changed
    .filter((name) => !clear.includes(name))
    .map((name) => [name, name === 'tags' ? form.tags?.split(/[,、]/) : form[name] || ' ']);
  return redirect(back, (await call(updateTask, { task_id: task.id, ...Object.fromEntries(fields), clear })).message);
});
