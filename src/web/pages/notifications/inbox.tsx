import type { VNode } from 'preact';
import {
  cancelNotification,
  listNotifications,
  listScheduled,
  markRead,
  type NotificationView,
} from '../../../features/notifications/index.ts';
import { Card, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';
import { Page } from '../../components/layout.tsx';
import { redirect, view } from '../../reply.ts';
import { action, page, type Route } from '../../route.ts';
import { InboxList, KindMark } from './inbox-list.tsx';

/** More than this are folded away, so that they do not push the inbox off the screen. */
const SCHEDULED_SHOWN = 3;

type Waiting = Pick<NotificationView, 'id' | 'kind' | 'title' | 'body' | 'at'>;

function ScheduledList({ notifications }: { notifications: Waiting[] }): VNode {
  return (
    <div class="inbox">
      <List>
        {notifications.map(({ id, kind, title, body, at }) => (
          <Item
            key={id}
            before={<KindMark kind={kind} />}
            detail={<Time at={at} />}
            actions={
              <ActionButton action="/inbox/cancel" hidden={{ id }} tone="quiet" label={`Cancel: ${title}`}>
                Cancel
              </ActionButton>
            }
          >
            {title}
            <p class="inbox-body">{body}</p>
          </Item>
        ))}
      </List>
    </div>
  );
}

function Scheduled({ notifications }: { notifications: Waiting[] }): VNode {
  const later = notifications.slice(SCHEDULED_SHOWN);
  return (
    <Card title="Scheduled">
      <ScheduledList notifications={notifications.slice(0, SCHEDULED_SHOWN)} />
      {later.length > 0 && (
        <details>
          <summary>{later.length} more</summary>
          <ScheduledList notifications={later} />
        </details>
      )}
    </Card>
  );
}

export const inboxRoutes: Route[] = [
  page('/inbox', async ({ call, query: { cursor } }) => {
    const { notifications, unread, next_cursor } = await call(listNotifications, { cursor });
    const scheduled = cursor ? [] : (await call(listScheduled)).notifications;
    const newest = cursor ? undefined : notifications[0];
    const markAll = newest && unread > 0 && (
      <ActionButton action="/inbox/read" hidden={{ id: newest.id, and_older: 'true' }}>
        Mark all read
      </ActionButton>
    );
    return view(
      <Page title="Inbox" lead={unread > 0 ? `${unread} unread` : 'You are up to date.'} actions={markAll}>
        {scheduled.length > 0 && <Scheduled notifications={scheduled} />}
        <Card title={scheduled.length > 0 ? 'Received' : undefined}>
          <InboxList notifications={notifications} />
        </Card>
        {(cursor || next_cursor) && (
          <nav class="row" aria-label="Inbox pages">
            {cursor && (
              <a class="button" href="/inbox">
                Newest
              </a>
            )}
            {next_cursor && (
              <a class="button" href={`/inbox?cursor=${next_cursor}`}>
                Older
              </a>
            )}
          </nav>
        )}
      </Page>,
    );
  }),
  action('/inbox/read', async ({ call, form, back }) => {
    await call(markRead, { notification_id: form.id, and_older: form.and_older });
    return redirect(back);
  }),
  action('/inbox/cancel', async ({ call, form, back }) => {
    await call(cancelNotification, { notification_id: form.id });
    return redirect(back, 'Cancelled.');
  }),
];
