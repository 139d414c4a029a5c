import { and, type Column, eq, ne, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { ownRows, users } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import { foldText } from '../../core/text.ts';
import { displayName, type User } from '../../core/users.ts';
import { members, type Team, teams } from './schema.ts';

/**
 * Who reaches whom: a person reaches the teams that they are in, the people in those, and nobody else.
 * Someone whose place is paused is still in the team, with their tasks, but reads nothing and is given nothing new.
 */

type Id = string | Placeholder | Column | SQL;

/** Which places in teams count. */
export type WhichMembers = 'active' | 'also paused';

const placesOf = (which: WhichMembers): SQL =>
  which === 'active' ? sql`(select team_id, user_id from team_members where paused_by = '{}')` : sql`team_members`;

/** A query for the ids of the teams where the person's place is active. */
export const teamIdsOf = (userId: Id): SQL =>
  sql`select own.team_id from ${placesOf('active')} own where own.user_id = ${userId}`;

export const isMember = (teamId: Id, userId: Id, which: WhichMembers): SQL =>
  sql`exists (select from ${placesOf(which)} member where member.team_id = ${teamId} and member.user_id = ${userId})`;

/** The places that wait for this person to resume them. */
export const pausedBy = (userId: string): SQL => sql`${userId} = any(${members.pausedBy})`;

export const areTeammates = (one: Id, other: Id, which: WhichMembers): SQL => sql`exists (
  select from ${placesOf(which)} one join ${placesOf(which)} other using (team_id)
  where one.user_id = ${one} and other.user_id = ${other})`;

/** A query for user ids. */
export const selfAndTeammates = (userId: Id): SQL => sql`
  select ${userId}::uuid union
  select other.user_id from team_members one join team_members other using (team_id) where one.user_id = ${userId}`;

const teamsPage = ({ config }: Services): { url: string; label: string } => ({
  url: `${config.PUBLIC_URL}/settings/teams`,
  label: 'Teams',
});

export function teamsOf({ db }: Services, userId: string): Promise<Team[]> {
  return db
    .select({ id: teams.id, name: teams.name })
    .from(members)
    .innerJoin(teams, eq(teams.id, members.teamId))
    .where(ownRows(members, userId))
    .orderBy(teams.name, teams.id);
}

export type Member = User & Pick<typeof members.$inferSelect, 'admittedBy' | 'pausedBy'>;

/** The manager comes first. */
export async function membersOf({ db }: Services, teamId: string): Promise<Member[]> {
  const rows = await db
    .select({ user: users, admittedBy: members.admittedBy, pausedBy: members.pausedBy })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.teamId, teamId))
    .orderBy(members.joinedAt, members.userId);
  return rows.map(({ user, ...place }) => ({ ...user, ...place }));
}

export function teammatesOf({ db }: Services, userId: string): Promise<User[]> {
  return db
    .select()
    .from(users)
    .where(and(sql`${users.id} in (${selfAndTeammates(userId)})`, ne(users.id, userId)))
    .orderBy(users.email);
}

export const nameAndAddress = ({ name, email }: Pick<User, 'name' | 'email'>): string =>
  name ? `${name} <${email}>` : email;

/** Those whose address or whole name this is. Part of a name is never enough, and an address outranks a name. */
export function peopleNamed(people: readonly User[], said: string): User[] {
  const address = (/<([^<>]+)>$/.exec(said)?.[1] ?? said).trim().toLowerCase();
  const addressed = people.filter(({ email }) => email === address);
  const wanted = foldText(said);
  return addressed.length > 0 ? addressed : people.filter((person) => foldText(displayName(person)) === wanted);
}

/** The caller, for "me", or one of their teammates. A stranger's address gets the answer that an unknown one does. */
export async function requireTeammate(ctx: Context, said: string): Promise<User> {
  if (foldText(said) === 'me') return ctx.user;
  const teammates = await teammatesOf(ctx, ctx.user.id);
  const [found, ...others] = peopleNamed([ctx.user, ...teammates], said);
  if (found && others.length === 0) return found;
  if (found) {
    throw new AppError('teammate_unclear', `More than one person is called “${said}”.`, {
      fix: { tool: 'Ask the user which one, and give the address.', page: 'Give the address.' },
      choices: [found, ...others].map(nameAndAddress),
    });
  }
  throw new AppError('teammate_not_found', `No teammate has the address or whole name “${said}”.`, {
    fix: { tool: 'Ask the user who is meant; do not guess. People join a team on its page.' },
    link: teamsPage(ctx),
    choices: teammates.map(nameAndAddress),
  });
}

/** Refuses to give something new to a team or teammate while a place that joins the caller to them is paused. */
export async function requireActive(ctx: Context, to: { teamId: string } | { personId: string }): Promise<void> {
  const { id } = ctx.user;
  const reaches = 'teamId' in to ? isMember(to.teamId, id, 'active') : areTeammates(id, to.personId, 'active');
  if ((await ctx.db.$count(users, and(eq(users.id, id), reaches))) > 0) return;
  const whose = 'teamId' in to ? 'Your place' : "Your teammate's place, or your own,";
  throw new AppError('paused', `${whose} in the team has been paused since a password was changed.`, {
    fix: 'The Teams page says who can resume it.',
    link: teamsPage(ctx),
  });
}

/** Those whose id or name this is. */
export const teamsNamed = (all: readonly Team[], said: string): Team[] =>
  all.filter(({ id, name }) => id === said || foldText(name) === foldText(said));

export function unclearTeam(said: string, found: readonly Team[]): AppError {
  return new AppError('team_unclear', `More than one team is called “${said}”.`, {
    fix: 'Give its id instead.',
    choices: found.map(({ id }) => id),
  });
}

/** One of the caller's teams, by name or id. */
export async function requireTeam(ctx: Context, said: string): Promise<Team> {
  const own = await teamsOf(ctx, ctx.user.id);
  const found = teamsNamed(own, said);
  if (found.length > 1) throw unclearTeam(said, found);
  if (found[0]) return found[0];
  throw new AppError('team_not_found', 'You are in no such team.', {
    link: teamsPage(ctx),
    choices: own.map(({ name }) => name),
  });
}
