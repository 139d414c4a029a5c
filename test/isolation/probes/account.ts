import { createPersonalToken } from '../../../src/auth/personal-tokens.ts';
import { ALL_SCOPES } from '../../../src/core/scopes.ts';
import type { Probe } from '../probe.ts';

export default {
  async seed({ app, owner, marker }) {
    const token = await createPersonalToken(app.services, owner.id, { name: marker, scopes: ALL_SCOPES });
    await (await app.connect(token)).call('update_settings');
    return {
      calls: { update_settings: [{ timezone: 'Asia/Seoul', language: 'ko' }] },
      resources: ['minutehand://settings'],
      pages: ['/settings', '/settings/review', '/start', '/settings/tokens', '/settings/clients', '/settings/activity'],
    };
  },
} satisfies Probe;
