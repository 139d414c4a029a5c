import type { Route } from '../../route.ts';
import { googleAction } from './google-item.tsx';
import { googleTasksPage } from './google-page.tsx';
import { todayPage } from './today-page.tsx';

export const todayRoutes: Route[] = [todayPage, googleTasksPage, googleAction];
