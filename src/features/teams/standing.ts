import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { ownRows, users } from '../../core/schema.ts';
import type { Paused, Standing } from '../../core/standing.ts';
import { DAY } from '../../platform/clock.ts';
import { nameAndAddress, pausedBy, teamsOf } from './access.ts';
import { announceLater, INVITATION_DAYS, isCurrent } from './invitations.ts';
import { lockTeam } from './membership.ts';
import { invitations, members, teams } from './schema.ts';

const path = '/settings/teams';
const placeId = sql<string>`${members.teamId} || ' ' || ${members.userId}`;

/** Whoever had the password could have joined a team of their own, or let themselves into one of the person's. */
const standingPlaces: Standing = {
  kind: 'teammate',
  title: 'Teams and teammates',
  outlastsAccount: true,
  async pauseAll(services, userId): Promise<void> {
    const teamIds = (await teamsOf(services, userId)).map(({ id }) => id);
    for (const teamId of teamIds.sort()) {
      await lockTeam(services, teamId);
      await services.db
        .update(members)
        .set({ pausedBy: sql`array_append(array_remove(${members.pausedBy}, ${userId}), ${userId})` })
        .where(and(eq(members.teamId, teamId), sql`${userId} = any(${members.admittedBy})`));
    }
  },
  async listPaused({ db, user }): Promise<Paused[]> {
    const rows = await db
      .select({ id: placeId, team: teams.name, person: users, addedAt: members.joinedAt })
      .from(members)
      .innerJoin(teams, eq(teams.id, members.teamId))
      .innerJoin(users, eq(users.id, members.userId))
      .where(pausedBy(user.id))
      .orderBy(teams.name, members.joinedAt);
    return rows.map(({ id, team, person, addedAt }) => ({
      id,
      name: `${person.id === user.id ? 'You' : nameAndAddress(person)} in “${team}”`,
      addedAt,
      path,
    }));
  },
  async resume({ db, user }, id): Promise<void> {
    await db
      .update(members)
      .set({ pausedBy: sql`array_remove(${members.pausedBy}, ${user.id})` })
      .where(eq(placeId, id));
  },
};

const standingInvitations: Standing = {
  kind: 'team-invitation',
  title: 'Invitations to teams',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(invitations).set({ pausedAt: clock.now() }).where(ownRows(invitations, userId));
  },
  async listPaused(ctx): Promise<Paused[]> {
    const rows = await ctx.db
      .select({ invitation: invitations, team: teams.name })
      .from(invitations)
      .innerJoin(teams, eq(teams.id, invitations.teamId))
      .where(and(ownRows(invitations, ctx.user.id), isNotNull(invitations.pausedAt), isCurrent(ctx)))
      .orderBy(invitations.expiresAt);
    return rows.map(({ invitation: { id, email, expiresAt }, team }) => ({
      id,
      name: `${email} to “${team}”`,
      addedAt: new Date(expiresAt.getTime() - INVITATION_DAYS * DAY * 1000),
      path,
    }));
  },
  async resume(ctx, id): Promise<void> {
    const [resumed] = await ctx.db
      .update(invitations)
      .set({ pausedAt: null })
      .where(eq(invitations.id, id))
      .returning();
    await announceLater(ctx, resumed?.inviteeId ?? null);
  },
};

export const standing = [standingPlaces, standingInvitations];
