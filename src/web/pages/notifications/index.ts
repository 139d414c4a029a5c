import type { Route } from '../../route.ts';
import { actRoutes } from './act.tsx';
import { channelRoutes } from './channels.tsx';
import { inboxRoutes } from './inbox.tsx';

export const notificationsRoutes: Route[] = [...actRoutes, ...inboxRoutes, ...channelRoutes];
