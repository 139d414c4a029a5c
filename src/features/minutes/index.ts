import type { Feature } from '../../core/feature.ts';

export const minutesFeature: Feature = { name: 'minutes' };
