import type { Feature } from '../../core/feature.ts';
import { exportAddresses, standingAddresses } from '../../core/secret-addresses.ts';
import { updateDigest } from '../todos/index.ts';
import { deleteOldActivity, recentActivity } from './activity.ts';
import { recordCall } from './recorder.ts';
import { readSettings, updateSettings } from './update-settings.ts';

export { ACTIVITY_DAYS, type Activity, bestCall, lastCalls } from './activity.ts';
export { browserTimeZone } from './update-settings.ts';
export { recentActivity, updateSettings };

export const accountFeature: Feature = {
  name: 'account',
  operations: [updateSettings],
  resources: [
    {
      uri: 'minutehand://settings',
      name: 'Settings',
      description: "The user's name, time zone, language and timer threshold.",
      mimeType: 'application/json',
      scope: 'account:read',
      read: async (_variables, ctx) => JSON.stringify(await readSettings(ctx)),
    },
  ],
  standing: [standingAddresses],
  onCall: recordCall,
  cleanUp: deleteOldActivity,
  async exportData(ctx): Promise<unknown> {
    const { email, name, isOwner, timeZone, language, createdAt } = ctx.user;
    return {
      email,
      name,
      isOwner,
      timeZone,
      language,
      createdAt,
      digest: await updateDigest(ctx),
      secret_addresses: await exportAddresses(ctx, ctx.user.id),
      activity: await recentActivity(ctx),
    };
  },
};
