import type { Probe } from '../probe.ts';

export default {
  seed: async () => ({ calls: { update_settings: [{ timezone: 'Asia/Seoul', language: 'ko' }] } }),
} satisfies Probe;
