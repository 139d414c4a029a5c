import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import {
  LIMITS,
  receiveWebhook,
  setWebhook,
  type WorkflowDetails,
  webhookPath,
} from '../../../features/workflows/index.ts';
import { readBody } from '../../../platform/body.ts';
import { Card, Copyable } from '../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../components/forms.tsx';
import { redirect, sent } from '../../reply.ts';
import { action, endpoint } from '../../route.ts';

const ACTION = '/workflows/webhook';

export function Webhook({ workflow: { id }, webhook, sampleInput }: WorkflowDetails): VNode {
  if (!webhook) {
    return (
      <Card title="Webhook">
        <p class="muted">Lets another program start this workflow, with a JSON body as its input.</p>
        <ActionButton action={ACTION} hidden={{ id, enabled: 'true' }}>
          Turn on
        </ActionButton>
      </Card>
    );
  }
  // JSON's own escape, so that no apostrophe can end the shell's quotes.
  const body = JSON.stringify(sampleInput).replaceAll("'", '\\u0027');
  const example = [
    `curl ${webhook.url}`,
    `-H 'Authorization: Bearer ${webhook.secret}'`,
    `-H 'Content-Type: application/json'`,
    `-d '${body}'`,
  ];
  const consequence = 'Whatever sends the present secret is refused from then on.';
  return (
    <Card title="Webhook">
      <Copyable label="webhook URL" text={webhook.url} />
      <details>
        <summary>Show the secret</summary>
        <div class="stack">
          <Copyable label="secret" text={webhook.secret} />
          <Copyable label="example" text={example.join(' \\\n  ')} />
          <p class="muted small">On GitHub, give the address as the payload URL, with the same secret.</p>
        </div>
      </details>
      <div class="row">
        <ConfirmButton
          action={ACTION}
          hidden={{ id, enabled: 'true', replace: 'true' }}
          question={consequence}
          confirm="Replace it"
        >
          Replace the secret
        </ConfirmButton>
        <ConfirmButton action={ACTION} hidden={{ id, enabled: 'false' }} question={consequence} confirm="Turn it off">
          Turn off
        </ConfirmButton>
      </div>
    </Card>
  );
}

export const webhookRoutes = [
  action(ACTION, async ({ call, form: { id, enabled, replace }, back }) => {
    const webhook = await call(setWebhook, { id, enabled, replace });
    return redirect(
      back,
      webhook.enabled ? `The webhook is on${replace ? ', with a new secret' : ''}.` : 'The webhook is off.',
    );
  }),
  endpoint(webhookPath(':id'), async ({ services, params, req, res }) => {
    const body = await readBody(req, LIMITS.webhookBytes);
    const delivery = await receiveWebhook(services, params.id as string, req.headers, body).catch((error) => {
      // Senders try again after a 429.
      throw error.code === 'too_many_runs' ? new AppError('rate_limited', error.message, error.advice) : error;
    });
    res.status('run_id' in delivery && !delivery.duplicate ? 202 : 200).json(delivery);
    return sent;
  }),
];
