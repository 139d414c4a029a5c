import { and, type Column, eq, ne, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { AppError } from '../../core/errors.ts';
import { ownRows, users } from '../../core/schema.ts';
import type { Services } from '../../core/services.ts';
import { foldText } from '../../core/text.ts';
import { displayName, type User } from '../../core/users.ts';
import { members, type Team, teams } from './schema.ts';

/** Who reaches whom: a person reaches the teams that they are in, the people in those, and nobody else. */

type Id = string | Placeholder | Column | SQL;

/** A query for team ids. */
export const teamIdsOf = (userId: Id): SQL =>
  sql`select own.team_id from team_members own where own.user_id = ${userId}`;

export const isMember = (teamId: Id, userId: Id): SQL =>
  sql`exists (select from team_members member where member.team_id = ${teamId} and member.user_id = ${userId})`;

export const areTeammates = (one: Id, other: Id): SQL => sql`exists (
  select from team_members one join team_members other using (team_id)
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

/** The manager comes first. */
export async function membersOf({ db }: Services, teamId: string): Promise<User[]> {
  const rows = await db
    .select({ user: users })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.teamId, teamId))
    .orderBy(members.joinedAt, members.userId);
  return rows.map(({ user }) => user);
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
