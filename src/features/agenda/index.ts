import type { Feature } from '../../core/feature.ts';

export const agendaFeature: Feature = { name: 'agenda' };
