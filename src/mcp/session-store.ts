import type { Feature } from '../core/feature.ts';

export const sessionsFeature: Feature = { name: 'mcp-sessions' };
