import type { Route } from '../route.ts';
import { accessRoutes } from './access/index.ts';
import { googleRoutes } from './google/index.ts';
import { meetingsRoutes } from './meetings/index.ts';
import { notificationsRoutes } from './notifications/index.ts';
import { settingsRoutes } from './settings/index.ts';
import { tasksRoutes } from './tasks/index.ts';
import { teamsRoutes } from './teams/index.tsx';
import { timersRoutes } from './timers/index.ts';
import { todayRoutes } from './today/index.ts';
import { workflowsRoutes } from './workflows/index.ts';

export const routes: Route[] = [
  ...accessRoutes,
  ...todayRoutes,
  ...tasksRoutes,
  ...meetingsRoutes,
  ...notificationsRoutes,
  ...timersRoutes,
  ...googleRoutes,
  ...workflowsRoutes,
  ...teamsRoutes,
  ...settingsRoutes,
];
