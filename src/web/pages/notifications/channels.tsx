import type { VNode } from 'preact';
import { AppError } from '../../../core/errors.ts';
import { REVIEW_PATH } from '../../../core/standing.ts';
import {
  addChannel,
  CHANNELS,
  type ChannelView,
  listChannels,
  removeChannel,
  testChannel,
} from '../../../features/notifications/index.ts';
import { Badge, Card, Copyable, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton, ConfirmButton } from '../../components/forms.tsx';
import { SettingsPage } from '../../components/settings-page.tsx';
import { type Reply, redirect, view } from '../../reply.ts';
import { action, page, type Route, type Visit } from '../../route.ts';
import { AddChannel } from './channel-form.tsx';

const PATH = '/settings/channels';

function Health({ channel }: { channel: ChannelView }): VNode {
  if (channel.paused)
    return (
      <a href={REVIEW_PATH}>
        <Badge tone="warn">Paused until you resume it</Badge>
      </a>
    );
  if (channel.disabled) return <Badge tone="bad">Off until a test passes</Badge>;
  if (channel.last_error) return <Badge tone="bad">Failing</Badge>;
  return channel.last_sent_at ? <Badge tone="good">Working</Badge> : <Badge>Not tested</Badge>;
}

function ChannelItem({ channel }: { channel: ChannelView }): VNode {
  const { id, type, name, destination, last_sent_at, last_error } = channel;
  return (
    <Item
      detail={
        <>
          {name === CHANNELS[type].name ? destination : `${CHANNELS[type].name} · ${destination}`}
          {last_sent_at && (
            <>
              {' · Last sent '}
              <Time at={last_sent_at} />
            </>
          )}
          {last_error && <p class="delivery-error">{last_error}</p>}
        </>
      }
      actions={
        <>
          <ActionButton action={`${PATH}/test`} hidden={{ id }} label={`Test ${name}`}>
            Test
          </ActionButton>
          <ConfirmButton
            action={`${PATH}/remove`}
            hidden={{ id }}
            label={`Remove ${name}`}
            question="Its address and secret are deleted, and nothing more is sent to it."
            confirm="Remove this channel"
          >
            Remove
          </ConfirmButton>
        </>
      }
    >
      <strong>{name}</strong> <Health channel={channel} />
    </Item>
  );
}

async function channelsPage({ call, query }: Visit, signingSecret?: string): Promise<Reply> {
  const { channels } = await call(listChannels);
  return view(
    <SettingsPage title="Channels">
      {signingSecret && (
        <Card title="Signing secret">
          <p>Give this to the receiver, then send a test. It is not shown again.</p>
          <Copyable text={signingSecret} label="the signing secret" />
        </Card>
      )}
      <Card title="Your channels">
        {channels.length === 0 ? (
          <Empty title="No channels yet">
            Reminders and alerts reach only your <a href="/inbox">inbox</a>. Add a channel to hear of them when you are
            away.
          </Empty>
        ) : (
          <List>
            {channels.map((channel) => (
              <ChannelItem key={channel.id} channel={channel} />
            ))}
          </List>
        )}
      </Card>
      <AddChannel chosen={query.add} />
    </SettingsPage>,
  );
}

export const channelRoutes: Route[] = [
  page(PATH, (visit) => channelsPage(visit)),
  action(PATH, async (visit) => {
    const { type, name, url, secret } = visit.form;
    const { channel_id, signing_secret } = await visit.call(addChannel, { type, name, url, secret });
    if (signing_secret) return channelsPage(visit, signing_secret);
    const { error } = await visit.call(testChannel, { channel_id });
    // A failure stands in the channel's own row.
    return redirect(PATH, error ? undefined : 'Added. A test message has been sent.');
  }),
  action(`${PATH}/test`, async ({ call, form }) => {
    const { name, error } = await call(testChannel, { channel_id: form.id });
    if (error) throw new AppError('channel_test_failed', `The test did not reach ${name}.`, { fix: error });
    return redirect(PATH, `A test message has been sent to ${name}.`);
  }),
  action(`${PATH}/remove`, async ({ call, form }) => {
    const { name } = await call(removeChannel, { channel_id: form.id });
    return redirect(PATH, `Removed ${name}.`);
  }),
];
