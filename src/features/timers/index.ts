import type { Feature } from '../../core/feature.ts';

export const timersFeature: Feature = { name: 'timers' };
