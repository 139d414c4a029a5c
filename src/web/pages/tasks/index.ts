import type { Route } from '../../route.ts';

export const tasksRoutes: Route[] = [];
