import type { Feature } from '../../core/feature.ts';

export const workflowsFeature: Feature = { name: 'workflows' };
