import type { VNode } from 'preact';
import { Field, Select } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';

export const PRIORITY_OPTIONS = [
  ['high', 'High'],
  ['medium', 'Medium'],
  ['low', 'Low'],
] as const;

export function QuickAdd({ due, hidden }: { due?: string; hidden?: Record<string, string | number> }): VNode {
  return (
    <div class="quick-add">
      <Form action="/tasks" hidden={hidden} layout="inline">
        <Field name="title" label="New task" placeholder="What needs doing?" required />
        <Field name="when" label="When" value={due} placeholder="Friday 3pm" />
        <Select name="priority" label="Priority" value="medium" options={PRIORITY_OPTIONS} />
        <Button>Add</Button>
      </Form>
    </div>
  );
}
