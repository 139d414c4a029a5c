import type { Route } from '../../route.ts';
import { addRoutes } from './add-routes.tsx';
import { decisionsPage } from './decisions.tsx';
import { deletedRoutes } from './deleted.tsx';
import { detailsRoutes } from './details.tsx';
import { draftRoutes } from './draft-routes.tsx';
import { glossaryRoutes } from './glossary.tsx';
import { meetingRoutes } from './meeting-routes.tsx';
import { noteTakerRoutes } from './note-takers.tsx';
import { seriesRoutes } from './series.tsx';
import { sharingRoutes } from './sharing/routes.tsx';
import { templateRoutes } from './template.tsx';
import { uploadRoutes } from './upload-routes.ts';
import { namesAction } from './who-is-who.tsx';

export { WaitingMinutes } from './list-page.tsx';

/** Fixed paths come before those that take a note's id. */
export const meetingsRoutes: Route[] = [
  ...addRoutes,
  decisionsPage,
  ...deletedRoutes,
  ...detailsRoutes,
  ...noteTakerRoutes,
  ...seriesRoutes,
  namesAction,
  ...uploadRoutes,
  ...templateRoutes,
  ...glossaryRoutes,
  ...draftRoutes,
  ...meetingRoutes,
  ...sharingRoutes,
];
