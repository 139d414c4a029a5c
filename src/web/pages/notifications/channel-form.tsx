import type { VNode } from 'preact';
import { CHANNELS, type ChannelType } from '../../../features/notifications/index.ts';
import { Card } from '../../components/blocks.tsx';
import { Field } from '../../components/fields.tsx';
import { Button, Form } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';

function TypeLinks({ current }: { current: ChannelType }): VNode {
  return (
    <nav class="row channel-types" aria-label="Kind of channel">
      {Object.entries(CHANNELS).map(([type, { name }]) => (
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
  const type = chosen && Object.hasOwn(CHANNELS, chosen) ? (chosen as ChannelType) : 'ntfy';
  const { name, urlField, secretField, unavailable } = CHANNELS[type];
  const missing = unavailable?.(config);
  return (
    <div id="add">
      <Card title="Add a channel">
        <TypeLinks current={type} />
        {missing ? (
          <p class="muted">{missing}</p>
        ) : (
          <Form action="/settings/channels" hidden={{ type }}>
            {!urlField ? (
              <p>Notifications will go to {user?.email}.</p>
            ) : (
              <Field name="url" required autocomplete="off" {...urlField} hint={urlField.hint()} />
            )}
            {secretField && <Field name="secret" autocomplete="off" {...secretField} hint={secretField.hint()} />}
            <Field name="name" label="Name (optional)" placeholder={name} maxLength={60} />
            <Button>Add</Button>
          </Form>
        )}
      </Card>
    </div>
  );
}
