import { lt } from 'drizzle-orm';
import { lazyRows } from '../../core/export.ts';
import type { Feature } from '../../core/feature.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { addChannel, listChannels, removeChannel, testChannel } from './channel-operations.ts';
import { viewChannels } from './channels.ts';
import { deliveryWorker } from './deliver.ts';
import { ownedBy, plainView, readInbox } from './inbox.ts';
import { cancelNotification, listNotifications, listScheduled, markRead } from './inbox-operations.ts';
import { INBOX_URI, scheduledWorker } from './notify-user.ts';
import { notifications } from './schema.ts';
import { setGoing, standing } from './standing.ts';

export { type ChannelView, channelsOf, followEmailAddress } from './channels.ts';
export { countScheduled, findNotification, type NotificationView } from './inbox.ts';
export { markDealtWith } from './inbox-operations.ts';
export { BODY_LENGTH, notifyUser, warnUser } from './notify-user.ts';
export { LASTING_JOB } from './queues.ts';
export { CHANNELS, type ChannelType } from './senders/index.ts';
export { NOTIFICATION_KINDS, type NotificationKind } from './senders/message.ts';
export { actionPath, readActionToken, TASK_ACTIONS, type TaskAction } from './task-actions.ts';
export {
  addChannel,
  cancelNotification,
  listChannels,
  listNotifications,
  listScheduled,
  markRead,
  removeChannel,
  testChannel,
};

const INBOX_DAYS = 90;

export const notificationsFeature: Feature = {
  name: 'notifications',
  toolset: 'timers',
  operations: [
    listNotifications,
    markRead,
    listScheduled,
    cancelNotification,
    listChannels,
    addChannel,
    testChannel,
    removeChannel,
  ],
  resources: [
    {
      uri: INBOX_URI,
      name: 'Inbox',
      description: "The user's latest 50 notifications, and whether each channel received them.",
      mimeType: 'application/json',
      scope: 'timers:read',
      read: async (_variables, ctx) => JSON.stringify({ notifications: await readInbox(ctx, 50) }),
    },
  ],
  standing,
  setGoing,
  workers: [scheduledWorker, deliveryWorker],
  async cleanUp({ db, clock }): Promise<void> {
    await db.delete(notifications).where(lt(notifications.arrivedAt, secondsFromNow(clock, -INBOX_DAYS * DAY)));
  },
  async exportData(ctx): Promise<unknown> {
    const own = { where: ownedBy(ctx), orderBy: [notifications.dueAt, notifications.id], perRead: 500 };
    const withoutDeliveries = lazyRows(ctx.db, notifications, own, (row) => ({
      ...plainView(row),
      deliveries: undefined,
    }));
    return { notifications: withoutDeliveries, channels: await viewChannels(ctx) };
  },
};
