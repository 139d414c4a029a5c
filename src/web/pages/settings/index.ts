import type { Route } from '../../route.ts';
import { activityRoutes } from './activity.tsx';
import { clientRoutes } from './clients.tsx';
import { dataRoutes } from './data.tsx';
import { emailRoutes } from './email.tsx';
import { passwordRoutes } from './password.tsx';
import { peopleRoutes } from './people.tsx';
import { profileRoutes } from './profile.tsx';
import { reviewRoutes } from './review.tsx';
import { startRoutes } from './start.tsx';
import { tokenRoutes } from './tokens.tsx';

export const settingsRoutes: Route[] = [
  ...startRoutes,
  ...profileRoutes,
  ...passwordRoutes,
  ...emailRoutes,
  ...reviewRoutes,
  ...tokenRoutes,
  ...clientRoutes,
  ...activityRoutes,
  ...peopleRoutes,
  ...dataRoutes,
];
