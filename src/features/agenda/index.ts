import type { Feature } from '../../core/feature.ts';
import { agendaView } from '../views/index.ts';
import { fetchDocument, search } from './documents.ts';
import { getAgenda } from './get-agenda.ts';
import { planTheDay } from './plan-the-day.ts';

export { type Agenda, getAgenda } from './get-agenda.ts';

export const agendaFeature: Feature = {
  name: 'agenda',
  toolset: 'todos',
  operations: [getAgenda, search, fetchDocument],
  prompts: [planTheDay],
  resources: [agendaView.resource],
};
