import type { Route } from '../../route.ts';

export const timersRoutes: Route[] = [];
