import type { Route } from '../../route.ts';

export const meetingsRoutes: Route[] = [];
