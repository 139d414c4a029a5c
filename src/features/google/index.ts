import type { Feature } from '../../core/feature.ts';

export const googleFeature: Feature = { name: 'google' };
