import type { Route } from '../../route.ts';
import { consentRoutes } from './consent.ts';
import { mendRoutes } from './mend.tsx';
import { settingsRoutes } from './settings.tsx';

export const googleRoutes: Route[] = [...consentRoutes, ...mendRoutes, ...settingsRoutes];
