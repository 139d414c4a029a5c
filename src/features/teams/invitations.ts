import { and, eq, gt, isNull, lte, type SQL } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { defineQueue, defineWorker, enqueue } from '../../core/jobs.ts';
import { users } from '../../core/schema.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { findUserByEmail, type User } from '../../core/users.ts';
import { DAY, secondsFromNow } from '../../platform/clock.ts';
import { countHits } from '../../platform/rate-limit.ts';
import { notifyUser } from '../notifications/index.ts';
import { isMember, nameAndAddress } from './access.ts';
import { type Invitation, invitations, type Team, teams } from './schema.ts';

export const INVITATION_DAYS = 30;
const MOST_A_DAY = 200;

export const isCurrent = ({ clock }: Services): SQL => gt(invitations.expiresAt, clock.now());

const HOLDS = and(isNull(invitations.pausedAt), isMember(invitations.teamId, invitations.userId, 'active'));

/** Those that the person can still accept. */
export function invitationsFor(
  services: Services,
  inviteeId: string,
): Promise<{ invitation: Invitation; team: Team; from: User }[]> {
  return services.db
    .select({ invitation: invitations, team: teams, from: users })
    .from(invitations)
    .innerJoin(teams, eq(teams.id, invitations.teamId))
    .innerJoin(users, eq(users.id, invitations.userId))
    .where(and(eq(invitations.inviteeId, inviteeId), eq(invitations.declined, false), isCurrent(services), HOLDS))
    .orderBy(invitations.expiresAt);
}

async function announce(services: Services, inviteeId: string): Promise<void> {
  for (const { invitation, team, from } of await invitationsFor(services, inviteeId)) {
    await notifyUser(services, {
      userId: inviteeId,
      // One a day from one person, however often they invite and withdraw.
      key: `team-invitation:${from.id}:${invitation.expiresAt.toISOString().slice(0, 10)}`,
      kind: 'needs_input',
      scopes: ['account:read'],
      title: `${nameAndAddress(from)} invites you to the team “${team.name}”`,
      path: '/settings/teams',
    });
  }
}

/** In a job, so that inviting takes as long whether or not the address has an account. */
export const invitationWorker = defineWorker({
  queue: defineQueue<{ inviteeId: string | null }>('team-invitation'),
  options: { pollingIntervalSeconds: 30, notifyPollingIntervalSeconds: 30, batchSize: 20, burstWhenBatchFull: true },
  run: async ({ inviteeId }, services) => void (inviteeId && (await announce(services, inviteeId))),
});

export async function announceLater(services: Services, inviteeId: string | null): Promise<void> {
  await enqueue(services, invitationWorker.queue, { inviteeId });
}

export async function invite(outer: Context, team: Team, email: string): Promise<void> {
  if ((await countHits(outer, `team-invitations:${outer.user.id}`, DAY)).hits > MOST_A_DAY) {
    throw new AppError('rate_limited', `One person can send ${MOST_A_DAY} invitations a day.`, {
      fix: 'Try again tomorrow.',
    });
  }
  await inTransaction(outer, async (ctx) => {
    const inviteeId = (await findUserByEmail(ctx, email))?.id ?? null;
    const fresh = {
      userId: ctx.user.id,
      inviteeId,
      declined: false,
      pausedAt: null,
      expiresAt: secondsFromNow(ctx.clock, INVITATION_DAYS * DAY),
    };
    await ctx.db
      .insert(invitations)
      .values({ teamId: team.id, email, ...fresh })
      .onConflictDoUpdate({ target: [invitations.teamId, invitations.email], set: fresh });
    await announceLater(ctx, inviteeId);
  });
}

/** A new account gets the invitations that waited for its address. */
export async function deliverWaiting({ id, email }: User, services: Services): Promise<void> {
  await services.db
    .update(invitations)
    .set({ inviteeId: id })
    .where(and(eq(invitations.email, email), isNull(invitations.inviteeId)));
  await announce(services, id);
}

export async function deleteExpired({ db, clock }: Services): Promise<void> {
  await db.delete(invitations).where(lte(invitations.expiresAt, clock.now()));
}
