import type { VNode } from 'preact';
import type { z } from 'zod';
import type { googleStatus } from '../../../features/google/index.ts';
import { Badge, Card, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { usePage } from '../../page-state.ts';
import { SETTINGS_PATH } from './consent.ts';

type Status = z.output<typeof googleStatus.output>;

const troubles = {
  revoked: [
    'Needs linking again',
    'Google has ended this link: it was revoked or has expired. Your tasks are untouched.',
  ],
  no_permission: ['Permission missing', 'Google has not given access to your tasks. Link again and tick Tasks.'],
} as const;

export function TasksCard({ status }: { status: Status }): VNode {
  const { link } = status;
  if (!link) {
    return (
      <Card title="Google Tasks" actions={<Badge>Not linked</Badge>}>
        <p>
          Link Google Tasks to see them on Today and let your assistant work with them. Google’s tokens stay encrypted
          on this server, and no assistant ever gets them.
        </p>
        <ActionButton action={`${SETTINGS_PATH}/link`} tone="primary">
          Link Google Tasks
        </ActionButton>
      </Card>
    );
  }
  const trouble = link.state === 'linked' ? undefined : troubles[link.state];
  return (
    <Card title="Google Tasks" actions={<Badge tone={trouble ? 'warn' : 'good'}>{trouble?.[0] ?? 'Linked'}</Badge>}>
      <p>
        <strong>{link.email ?? 'An imported Google account'}</strong>
      </p>
      {trouble ? (
        <p>{trouble[1]}</p>
      ) : (
        <p class="muted small">
          Linked on <Time at={link.since} />. Up to {status.requestsToday.toLocaleString('en')} of your{' '}
          {status.requestsPerDay.toLocaleString('en')} daily requests to Google are used.
        </p>
      )}
      <div class="row">
        {!trouble && <ActionButton action={`${SETTINGS_PATH}/check`}>Check the link</ActionButton>}
        <ActionButton action={`${SETTINGS_PATH}/link`} tone={trouble ? 'primary' : 'plain'}>
          {trouble ? 'Link again' : 'Change account'}
        </ActionButton>
        <ActionButton action={`${SETTINGS_PATH}/unlink`} tone="danger">
          Unlink
        </ActionButton>
      </div>
    </Card>
  );
}

export function SignInCard({ email }: { email: string | null }): VNode {
  const ownAddress = usePage().user?.email === email;
  return (
    <Card title="Sign in with Google">
      {email ? (
        <p>
          <strong>{email}</strong> can sign in to this account.
        </p>
      ) : (
        <p>Choose a Google account that may sign in here. This gives no access to its tasks.</p>
      )}
      <div class="row">
        <ActionButton action={`${SETTINGS_PATH}/attach`}>
          {email ? 'Use another Google account' : 'Choose a Google account'}
        </ActionButton>
        {email && !ownAddress && (
          <ActionButton action={`${SETTINGS_PATH}/detach`} tone="danger">
            Remove
          </ActionButton>
        )}
      </div>
    </Card>
  );
}
