import type { Route } from '../../route.ts';
import { channelRoutes } from './channels.tsx';
import { inboxRoutes } from './inbox.tsx';

export const notificationsRoutes: Route[] = [...inboxRoutes, ...channelRoutes];
