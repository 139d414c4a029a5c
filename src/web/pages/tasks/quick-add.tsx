import type { VNode } from 'preact';
import { Button, Field, Form, Select } from '../../components/forms.tsx';

export const PRIORITY_OPTIONS = [
  ['high', 'High'],
  ['medium', 'Medium'],
  ['low', 'Low'],
] as const;

export function QuickAdd({
  due,
  hidden,
  label = 'New task',
}: {
  due?: string;
  hidden?: Record<string, string | number>;
  label?: string;
}): VNode {
  return (
    <div class="quick-add">
      <Form action="/tasks" hidden={hidden} layout="inline">
        <Field name="title" label={label} placeholder="What needs doing?" required />
        <Field name="when" label="When" value={due} placeholder="Friday 3pm" />
        <Select name="priority" label="Priority" value="medium" options={PRIORITY_OPTIONS} />
        <Button>Add</Button>
      </Form>
    </div>
  );
}
