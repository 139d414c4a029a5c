import { randomUUID } from 'node:crypto';
import { startBrowserSession } from '../../src/auth/browser-sessions.ts';
import { createInvitation } from '../../src/auth/invitations.ts';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { createContext, fullAccess } from '../../src/core/context.ts';
import { ALL_SCOPES } from '../../src/core/scopes.ts';
import { findOrCreateUser } from '../../src/core/users.ts';
import { systemClock } from '../../src/platform/clock.ts';
import { readConfig } from '../../src/platform/config.ts';
import { createLog } from '../../src/platform/log.ts';
import { openServices } from '../../src/services.ts';

/** The database as an operator's command opens it: it serves no request and runs no job. */
export async function openOperator(env: Record<string, string>) {
  const services = await openServices(readConfig(env), await createLog('silent'), systemClock, 'command');
  return {
    services,
    async newUser() {
      const user = await findOrCreateUser(services, `${randomUUID()}@example.com`);
      return {
        ...user,
        token: await createPersonalToken(services, user.id, { name: 'test', scopes: ALL_SCOPES }),
        invitation: await createInvitation(services, user.id),
        cookie: await startBrowserSession(services, user.id),
        ctx: createContext(services, fullAccess(user, 'browser'), 'web'),
      };
    },
    close: () => services.lifetime.close(),
  };
}

export type Operator = Awaited<ReturnType<typeof openOperator>>;
export type Person = Awaited<ReturnType<Operator['newUser']>>;
