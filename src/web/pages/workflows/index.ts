import type { Route } from '../../route.ts';

export const workflowsRoutes: Route[] = [];
