import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import {
  asWritten,
  type ConnectionView,
  EXAMPLES,
  type Example,
  findWorkflow,
  MODEL_PROVIDERS,
  readExample,
  saveWorkflow,
  setWebhook,
  workflowPath,
} from '../../../features/workflows/index.ts';
import { Card, Item, List } from '../../components/blocks.tsx';
import { Field, Select } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { redirect } from '../../reply.ts';
import { action } from '../../route.ts';

const ACTION = '/workflows/examples/switch-on';
const providers = new Map(Object.entries(MODEL_PROVIDERS));

function SwitchOn({ example: { id, title, asksModel }, provider }: { example: Example; provider: string }): VNode {
  return (
    <Form action={ACTION} hidden={{ example: id }} layout="inline">
      {asksModel && (
        <>
          <Select
            name="provider"
            label="Provider"
            hideLabel
            value={provider}
            options={[...providers].map(([key, { name }]) => [key, name])}
          />
          <Field name="model" label="Model" hideLabel placeholder="Model (optional)" maxLength={200} />
        </>
      )}
      <Button tone="plain" label={`Switch on ${title}`}>
        Switch on
      </Button>
    </Form>
  );
}

export function Examples({
  savedIds,
  connections,
}: {
  savedIds: string[];
  connections: ConnectionView[];
}): VNode | null {
  const offered = EXAMPLES.filter(({ id }) => !savedIds.includes(id));
  if (offered.length === 0) return null;
  const provider = connections.findLast((connection) => connection.provider)?.provider ?? 'anthropic';
  return (
    <Card title="Examples">
      <List>
        {offered.map((example) => (
          <Item key={example.id} detail={example.does} actions={<SwitchOn example={example} provider={provider} />}>
            <a href={`/workflows/new?example=${example.id}`}>{example.title}</a>
          </Item>
        ))}
      </List>
    </Card>
  );
}

function chosenModel({ provider = 'anthropic', model }: Record<string, string>): { provider: string; name: string } {
  const known = providers.get(provider);
  const name = model?.trim() || known?.defaultModel;
  if (known && name) return { provider, name };
  throw new AppError('invalid_argument', 'This provider has no usual model.', {
    fix: 'Give the name of the one to ask.',
  });
}

export const switchOnRoute = action(ACTION, async ({ call, ctx, form }) => {
  const example = EXAMPLES.find(({ id }) => id === form.example);
  if (!example) throw new AppError('workflow_not_found', 'There is no such example.');
  const { id, schedule, events, webhook, asksModel } = example;
  if (await findWorkflow(ctx, id)) return redirect(workflowPath(id), 'You have this one already, and it is unchanged.');
  const text = await readExample(example, asksModel && chosenModel(form));
  await call(saveWorkflow, { workflow: asWritten(text), schedule, events });
  if (webhook) await call(setWebhook, { id, enabled: true });
  return redirect(workflowPath(id), 'Switched on.');
});
