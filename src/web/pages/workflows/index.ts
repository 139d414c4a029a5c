import type { Route } from '../../route.ts';
import { answerRoute } from './approvals.tsx';
import { connectionRoutes } from './connections.tsx';
import { editorRoutes } from './editor.tsx';
import { overviewRoutes } from './overview.tsx';
import { runRoutes } from './run.tsx';
import { savedRoutes } from './saved.tsx';
import { stepRoute } from './steps.tsx';
import { triggerRoutes } from './triggers.tsx';

export { WaitingApprovals } from './approvals.tsx';

export const workflowsRoutes: Route[] = [
  ...overviewRoutes,
  ...editorRoutes,
  ...savedRoutes,
  ...triggerRoutes,
  ...runRoutes,
  stepRoute,
  answerRoute,
  ...connectionRoutes,
];
