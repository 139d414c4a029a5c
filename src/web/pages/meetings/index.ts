import type { Route } from '../../route.ts';
import { draftRoutes } from './draft-routes.tsx';
import { meetingRoutes } from './meeting-routes.tsx';
import { sharingRoutes } from './sharing/routes.tsx';
import { templateRoutes } from './template.tsx';

export { WaitingMinutes } from './list-page.tsx';

/** Fixed paths come before those that take a note's id. */
export const meetingsRoutes: Route[] = [...templateRoutes, ...draftRoutes, ...meetingRoutes, ...sharingRoutes];
