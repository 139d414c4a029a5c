import type { Route } from '../../route.ts';
import { answerRoute } from './approvals.tsx';
import { connectionRoutes } from './connections.tsx';
import { editorRoutes } from './editor.tsx';
import { switchOnRoute } from './examples.tsx';
import { overviewRoutes } from './overview.tsx';
import { runRoutes } from './run.tsx';
import { savedRoutes } from './saved.tsx';
import { stepRoute } from './steps.tsx';
import { triggersRoute } from './triggers.tsx';
import { webhookRoutes } from './webhook.tsx';

export { WaitingApprovals } from './approvals.tsx';

export const workflowsRoutes: Route[] = [
  ...overviewRoutes,
  ...editorRoutes,
  ...savedRoutes,
  triggersRoute,
  ...webhookRoutes,
  switchOnRoute,
  ...runRoutes,
  stepRoute,
  answerRoute,
  ...connectionRoutes,
];
