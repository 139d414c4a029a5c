import { and, eq, or, sql } from 'drizzle-orm';
import { AppError } from '../../core/errors.ts';
import { ownRows } from '../../core/schema.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { displayName, type User } from '../../core/users.ts';
import { warnUser } from '../notifications/index.ts';
import { type Member, membersOf, pausedBy } from './access.ts';
import { invitations, members, type Team, teams } from './schema.ts';

const MOST_MEMBERS = 500;

/** Changes to one team take turns. */
export async function lockTeam({ db }: Services, teamId: string): Promise<void> {
  await db.select().from(teams).where(eq(teams.id, teamId)).for('no key update');
}

export async function insertTeam({ db }: Services, name: string): Promise<Team> {
  return (await db.insert(teams).values({ name }).returning())[0] as Team;
}

/** Without an `inviter`, it also resumes a place that is paused. */
export function join(outer: Services, team: Team, user: User, inviter?: Member): Promise<void> {
  return inTransaction(outer, async (services) => {
    const { db, clock } = services;
    await lockTeam(services, team.id);
    const place = {
      admittedBy: inviter ? [...new Set([user.id, inviter.id, ...inviter.admittedBy])] : [],
      pausedBy: [],
    };
    await db
      .insert(members)
      .values({ teamId: team.id, userId: user.id, joinedAt: clock.now(), ...place })
      .onConflictDoUpdate({ target: [members.teamId, members.userId], set: place, setWhere: sql`${!inviter}` });
    if ((await db.$count(members, eq(members.teamId, team.id))) > MOST_MEMBERS)
      throw new AppError('too_many', `A team holds up to ${MOST_MEMBERS} people.`, { fix: 'Make a second team.' });
    const theirs = or(eq(invitations.inviteeId, user.id), eq(invitations.email, user.email));
    await db.delete(invitations).where(and(eq(invitations.teamId, team.id), theirs));
  });
}

/** Leaving neither lets in those whom the person had paused, nor strands them: someone else now decides. */
async function passOnPauses(services: Services, team: Team, leaver: User, remaining: Member[]): Promise<void> {
  const heir = remaining.find((member) => member.pausedBy.length === 0) ?? remaining[0];
  if (!heir || !remaining.some((member) => member.pausedBy.includes(leaver.id))) return;
  await services.db
    .update(members)
    .set({ pausedBy: sql`array_replace(${members.pausedBy}, ${leaver.id}, ${heir.id})` })
    .where(and(eq(members.teamId, team.id), pausedBy(leaver.id)));
  await warnUser(services, {
    userId: heir.id,
    title: `People in “${team.name}” wait for you to resume or remove them`,
    body: `They were paused when ${displayName(leaver)}, who has now left, set a new password.`,
    path: '/settings/teams',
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
    await passOnPauses(services, team, user, remaining);
    for (const feature of catalog.features) await feature.afterLeavingTeam?.(user, remaining, services);
    if (remaining.length === 0) await db.delete(teams).where(eq(teams.id, team.id));
  });
}
