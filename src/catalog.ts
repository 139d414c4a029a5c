import type { Feature } from './core/feature.ts';
import { accountFeature } from './features/account/index.ts';
import { agendaFeature } from './features/agenda/index.ts';
import { googleFeature } from './features/google/index.ts';
import { minutesFeature } from './features/minutes/index.ts';
import { notificationsFeature } from './features/notifications/index.ts';
import { teamsFeature } from './features/teams/index.ts';
import { timersFeature } from './features/timers/index.ts';
import { todosFeature } from './features/todos/index.ts';
import { workflowsFeature } from './features/workflows/index.ts';

/** Tools are listed in this order. */
export const features: readonly Feature[] = [
  todosFeature,
  agendaFeature,
  timersFeature,
  notificationsFeature,
  minutesFeature,
  googleFeature,
  workflowsFeature,
  teamsFeature,
  accountFeature,
];
