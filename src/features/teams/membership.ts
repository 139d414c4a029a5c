import { and, eq, or } from 'drizzle-orm';
import { AppError } from '../../core/errors.ts';
import { ownRows } from '../../core/schema.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import type { User } from '../../core/users.ts';
import { membersOf } from './access.ts';
import { invitations, members, type Team, teams } from './schema.ts';

const MOST_MEMBERS = 500;

/** Changes to one team take turns. */
async function lockTeam({ db }: Services, teamId: string): Promise<void> {
  await db.select().from(teams).where(eq(teams.id, teamId)).for('no key update');
}

export async function insertTeam({ db }: Services, name: string): Promise<Team> {
  return (await db.insert(teams).values({ name }).returning())[0] as Team;
}

export function join(outer: Services, team: Team, user: User): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    await lockTeam(services, team.id);
    await db.insert(members).values({ teamId: team.id, userId: user.id, joinedAt: clock.now() }).onConflictDoNothing();
    if ((await db.$count(members, eq(members.teamId, team.id))) > MOST_MEMBERS)
      throw new AppError('too_many', `A team holds up to ${MOST_MEMBERS} people.`, { fix: 'Make a second team.' });
    const theirs = or(eq(invitations.inviteeId, user.id), eq(invitations.email, user.email));
    await db.delete(invitations).where(and(eq(invitations.teamId, team.id), theirs));
  });
}

/** All that rested on the membership ends in the same transaction. A team ends with its last member. */
export function leave(outer: Services, team: Team, user: User): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, catalog } = services;
    await lockTeam(services, team.id);
    await db.delete(members).where(and(eq(members.teamId, team.id), ownRows(members, user.id)));
    await db.delete(invitations).where(and(eq(invitations.teamId, team.id), ownRows(invitations, user.id)));
    const remaining = await membersOf(services, team.id);
    for (const feature of catalog.features) await feature.afterLeavingTeam?.(user, remaining, services);
    if (remaining.length === 0) await db.delete(teams).where(eq(teams.id, team.id));
  });
}
