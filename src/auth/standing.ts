import { and, eq, gt, isNotNull } from 'drizzle-orm';
import { users } from '../core/schema.ts';
import type { Paused, Standing } from '../core/standing.ts';
import { DAY } from '../platform/clock.ts';
import { INVITATION_DAYS } from './invitations.ts';
import { invitations } from './schema.ts';

/** Whoever had an owner's password could have made themselves a way into any account, or a new one. */
export const standingInvitations: Standing = {
  kind: 'invitation',
  title: 'Invitations and reset links',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(invitations).set({ pausedAt: clock.now() }).where(eq(invitations.madeBy, userId));
  },
  async listPaused({ db, user, clock }): Promise<Paused[]> {
    const { tokenHash, userId, madeBy, pausedAt, expiresAt } = invitations;
    const rows = await db
      .select({ id: tokenHash, email: users.email, expiresAt })
      .from(invitations)
      .innerJoin(users, eq(users.id, userId))
      .where(and(eq(madeBy, user.id), isNotNull(pausedAt), gt(expiresAt, clock.now())));
    return rows.map(({ id, email, expiresAt }) => ({
      id,
      name: `Link for ${email}`,
      addedAt: new Date(expiresAt.getTime() - INVITATION_DAYS * DAY * 1000),
      path: '/settings/people',
    }));
  },
  async resume({ db }, id): Promise<void> {
    await db.update(invitations).set({ pausedAt: null }).where(eq(invitations.tokenHash, id));
  },
};
