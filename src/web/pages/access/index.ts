import type { Route } from '../../route.ts';
import { confirmationRoutes } from './confirmation.tsx';
import { consentRoutes } from './consent.tsx';
import { invitationRoutes } from './invitation.tsx';
import { signInRoutes } from './sign-in.tsx';

export const accessRoutes: Route[] = [...signInRoutes, ...invitationRoutes, ...consentRoutes, ...confirmationRoutes];
