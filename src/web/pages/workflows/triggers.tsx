import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import {
  LIMITS,
  receiveWebhook,
  saveWorkflow,
  setWebhook,
  type WorkflowDetails,
  webhookPath,
} from '../../../features/workflows/index.ts';
import { readBody } from '../../../platform/body.ts';
import { Card, Copyable, Time } from '../../components/blocks.tsx';
import { ActionButton, Button, Choice, Field, Form } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';
import { redirect, sent } from '../../reply.ts';
import { action, endpoint } from '../../route.ts';
import { EVENT_LABELS } from './parts.tsx';

export function Triggers({ workflow }: Pick<WorkflowDetails, 'workflow'>): VNode {
  const hint = (
    <>
      Minute, hour, day, month and weekday, in {usePage().user?.timeZone}.{' '}
      {workflow.next_run && (
        <>
          Next: <Time at={workflow.next_run} />.
        </>
      )}
    </>
  );
  return (
    <Card title="Triggers">
      <Form action="/workflows/triggers" hidden={{ id: workflow.id }}>
        <Field name="schedule" label="Schedule" value={workflow.schedule} placeholder="30 7 * * 1-5" hint={hint} />
        <fieldset>
          <legend>Also run when</legend>
          {Object.entries(EVENT_LABELS).map(([event, label]) => (
            <Choice key={event} name="events" value={event} checked={workflow.events.includes(event)}>
              {label}
            </Choice>
          ))}
          <Choice name="publish" checked={workflow.tool !== undefined}>
            Your assistant calls it as the tool <code>workflow_{workflow.id}</code>
          </Choice>
        </fieldset>
        <Button tone="plain">Save triggers</Button>
      </Form>
    </Card>
  );
}

export function Webhook({ workflow: { id }, webhook }: Pick<WorkflowDetails, 'workflow' | 'webhook'>): VNode {
  if (!webhook) {
    return (
      <Card title="Webhook">
        <p class="muted">Lets another program start this workflow, with a JSON body as its input.</p>
        <ActionButton action="/workflows/webhook" hidden={{ id, enabled: 'true' }}>
          Turn on
        </ActionButton>
      </Card>
    );
  }
  const example = `curl ${webhook.url} \\\n  -H 'Authorization: Bearer ${webhook.secret}' \\\n  -H 'Idempotency-Key: delivery-1' \\\n  -d '{}'`;
  return (
    <Card title="Webhook">
      <Copyable label="webhook URL" text={webhook.url} />
      <details>
        <summary>Show the secret</summary>
        <div class="stack">
          <Copyable label="secret" text={webhook.secret} />
          <Copyable label="example" text={example} />
          <p class="muted small">
            A repeated key starts no second run. GitHub's signed deliveries work with the same secret.
          </p>
        </div>
      </details>
      <div class="row">
        <ActionButton action="/workflows/webhook" hidden={{ id, enabled: 'true' }}>
          Replace the secret
        </ActionButton>
        <ActionButton action="/workflows/webhook" hidden={{ id, enabled: 'false' }} tone="danger">
          Turn off
        </ActionButton>
      </div>
    </Card>
  );
}

export const triggerRoutes = [
  action('/workflows/triggers', async ({ call, form, formList, back }) => {
    await call(saveWorkflow, {
      id: form.id,
      schedule: form.schedule || 'none',
      events: formList('events'),
      publish: 'publish' in form,
    });
    return redirect(back, 'Triggers saved.');
  }),
  action('/workflows/webhook', async ({ call, form: { id, enabled }, back }) => {
    const webhook = await call(setWebhook, { id, enabled });
    return redirect(back, webhook.enabled ? 'The webhook is on, with a new secret.' : 'The webhook is off.');
  }),
  endpoint(webhookPath(':id'), async ({ services, params, req, res }) => {
    const body = await readBody(req, LIMITS.webhookBytes);
    const delivery = await receiveWebhook(services, params.id as string, req.headers, body).catch((error) => {
      // Senders try again after a 429.
      throw error.code === 'too_many_runs' ? new AppError('rate_limited', error.message, error.advice) : error;
    });
    res.status(delivery.duplicate ? 200 : 202).json(delivery);
    return sent;
  }),
];
