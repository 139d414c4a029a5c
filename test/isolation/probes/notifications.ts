import { addChannel, notifyUser } from '../../../src/features/notifications/index.ts';
import { onPage } from '../../notifications/support.ts';
import type { Probe } from '../probe.ts';

export default {
  async seed({ app, owner, marker }) {
    const message = {
      userId: owner.id,
      kind: 'info',
      title: marker,
      body: marker,
      scopes: [],
      taskId: 1,
    } as const;
    const arrived = await notifyUser(app.services, { ...message, key: 'now' });
    const scheduled = await notifyUser(app.services, { ...message, key: 'later', at: new Date('2100-01-01') });
    // The app's own address, so that nothing could leave this machine.
    const url = `${app.url}/no-such-hook`;
    const { channel_id } = await onPage(owner, addChannel, { type: 'slack', name: marker, url });
    return {
      calls: {
        list_notifications: [{}, { cursor: Buffer.from(JSON.stringify([arrived.id])).toString('base64url') }],
        mark_notifications_read: [{ notification_id: arrived.id }, { notification_id: arrived.id, and_older: true }],
        list_scheduled_notifications: [{}],
        cancel_notification: [{ notification_id: scheduled.id }],
        answer_reminder: [{ notification_id: arrived.id, action: 'done' }],
        list_channels: [{}],
        add_channel: [{ type: 'slack', url }],
        test_channel: [{ channel_id }],
        remove_channel: [{ channel_id }],
      },
      resources: ['minutehand://inbox'],
      pages: ['/inbox', '/settings/channels'],
    };
  },
} satisfies Probe;
