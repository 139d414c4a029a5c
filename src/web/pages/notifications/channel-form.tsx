import { randomBytes } from 'node:crypto';
import type { VNode } from 'preact';
import { CHANNEL_NAMES, type ChannelType } from '../../../features/notifications/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Button, Field, Form } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';

function TopicHint(): VNode {
  return (
    <>
      Subscribe to the same topic in the ntfy app on your phone. Whoever knows the name can read the topic, so take a
      random one, such as <code>https://ntfy.sh/mh-{randomBytes(10).toString('hex')}</code>. Your own ntfy server works
      too.
    </>
  );
}

const URL_FIELDS = {
  ntfy: {
    label: 'Topic URL',
    placeholder: 'https://ntfy.sh/…',
    hint: <TopicHint />,
  },
  slack: {
    label: 'Webhook URL',
    placeholder: 'https://hooks.slack.com/services/…',
    hint: 'In Slack, create an app, turn on Incoming Webhooks and add one for a channel.',
  },
  discord: {
    label: 'Webhook URL',
    placeholder: 'https://discord.com/api/webhooks/…',
    hint: "In the channel's settings, open Integrations, then Webhooks, and copy the URL of a new one.",
  },
  webhook: {
    label: 'Endpoint URL',
    placeholder: 'https://example.com/hooks/minutehand',
    hint: 'Receives JSON, signed as the Standard Webhooks specification says.',
  },
};

const SECRET_FIELDS: Partial<Record<ChannelType, { label: string; hint: string }>> = {
  ntfy: { label: 'Access token (optional)', hint: 'Only for a protected topic. It starts with tk_.' },
  webhook: { label: 'Signing secret (optional)', hint: 'Leave it empty to have one made. It starts with whsec_.' },
};

function TypeLinks({ current }: { current: ChannelType }): VNode {
  return (
    <nav class="row channel-types" aria-label="Kind of channel">
      {Object.entries(CHANNEL_NAMES).map(([type, name]) => (
        <a
          key={type}
          class="button"
          href={`/settings/channels?add=${type}#add`}
          aria-current={type === current || undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

export function AddChannel({ chosen }: { chosen: string | undefined }): VNode {
  const { config, user } = usePage();
  const type = chosen && Object.hasOwn(CHANNEL_NAMES, chosen) ? (chosen as ChannelType) : 'ntfy';
  const secret = SECRET_FIELDS[type];
  return (
    <div id="add">
      <Card title="Add a channel">
        <TypeLinks current={type} />
        {type === 'email' && !config.SMTP_URL ? (
          <p class="muted">
            This server sends no email yet. Its operator can set <code>SMTP_URL</code> and <code>SMTP_FROM</code>.
          </p>
        ) : (
          <Form action="/settings/channels" hidden={{ type }}>
            {type === 'email' ? (
              <p>Notifications will go to {user?.email}.</p>
            ) : (
              <Field name="url" required autocomplete="off" {...URL_FIELDS[type]} />
            )}
            {secret && <Field name="secret" autocomplete="off" {...secret} />}
            <Field name="name" label="Name (optional)" placeholder={CHANNEL_NAMES[type]} maxLength={60} />
            <Button>{type === 'webhook' ? 'Add' : 'Add and send a test'}</Button>
          </Form>
        )}
      </Card>
    </div>
  );
}
