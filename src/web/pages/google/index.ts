import type { Route } from '../../route.ts';

export const googleRoutes: Route[] = [];
