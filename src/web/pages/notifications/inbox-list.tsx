import type { VNode } from 'preact';
import { type NotificationKind, type NotificationView, TASK_ACTIONS } from '../../../features/notifications/index.ts';
import { Badge, Empty, Item, List, Time } from '../../components/blocks.tsx';
import { ActionButton } from '../../components/forms.tsx';

const MARKS: Record<NotificationKind, string> = { done: '✓', failed: '!', needs_input: '?', reminder: '◷', info: 'i' };

/** Decoration: the title says the same in words. */
export function KindMark({ kind }: { kind: NotificationKind }): VNode {
  return (
    <span class={`kind-mark kind-${kind}`} aria-hidden="true">
      {MARKS[kind]}
    </span>
  );
}

function Deliveries({ deliveries }: Pick<NotificationView, 'deliveries'>): VNode {
  const named = (status: string): string =>
    deliveries
      .flatMap((delivery) => (delivery.status === status && !delivery.error ? delivery.channel : []))
      .join(', ');
  return (
    <>
      {named('sent') && ` · Sent to ${named('sent')}`}
      {named('pending') && ` · Sending to ${named('pending')}`}
      {deliveries
        .filter(({ error }) => error)
        .map(({ channel, error, retry_at }) => (
          <p key={channel} class="delivery-error">
            Not delivered to <a href="/settings/channels">{channel}</a>. {error}{' '}
            {retry_at && (
              <>
                Next try: <Time at={retry_at} />.
              </>
            )}
          </p>
        ))}
    </>
  );
}

export function InboxList({ notifications }: { notifications: readonly NotificationView[] }): VNode {
  if (notifications.length === 0) {
    return (
      <Empty title="Nothing new">
        Reminders and word from your agents arrive here. To get them on your phone too,{' '}
        <a href="/settings/channels">add a channel</a>.
      </Empty>
    );
  }
  return (
    <div class="inbox">
      <List>
        {notifications.map(({ id, kind, title, body, path, task_id, at, read, deliveries }) => (
          <Item
            key={id}
            before={<KindMark kind={kind} />}
            detail={
              <>
                <Time at={at} />
                <Deliveries deliveries={deliveries} />
              </>
            }
            actions={
              !read && (
                <>
                  {task_id &&
                    Object.entries(TASK_ACTIONS).map(([action, label]) => (
                      <ActionButton
                        key={action}
                        action="/inbox/answer"
                        hidden={{ id, action }}
                        label={`${label}: ${title}`}
                      >
                        {label}
                      </ActionButton>
                    ))}
                  <ActionButton action="/inbox/read" hidden={{ id }} tone="quiet" label={`Mark read: ${title}`}>
                    Mark read
                  </ActionButton>
                </>
              )
            }
          >
            <span class={read ? undefined : 'inbox-unread'}>{path ? <a href={path}>{title}</a> : title}</span>{' '}
            {!read && <Badge tone="accent">New</Badge>}
            {body && <p class="inbox-body">{body}</p>}
          </Item>
        ))}
      </List>
    </div>
  );
}
