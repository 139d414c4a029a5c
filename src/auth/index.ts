import { lt } from 'drizzle-orm';
import type { Feature } from '../core/feature.ts';
import { askedByClient } from './confirmations.ts';
import { deleteExpiredRecords } from './oauth/grants.ts';
import { browserSessions, confirmations, invitations, personalTokens } from './schema.ts';
import { standingInvitations } from './standing.ts';
import { tokenCommands } from './token-commands.ts';
import { userCommands } from './user-commands.ts';

export const authFeature: Feature = {
  name: 'auth',
  commands: [...userCommands, ...tokenCommands],
  standing: [standingInvitations],
  setGoing: askedByClient,
  async cleanUp(services): Promise<void> {
    for (const table of [browserSessions, confirmations, invitations, personalTokens]) {
      await services.db.delete(table).where(lt(table.expiresAt, services.clock.now()));
    }
    await deleteExpiredRecords(services);
  },
};
