import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../core/context.ts';
import { defineOperation } from '../../core/operation.ts';
import { membersOf, nameAndAddress, teamsOf } from './access.ts';
import { invitationsFor, isCurrent } from './invitations.ts';
import { invitations, type Team } from './schema.ts';

const teamView = z.object({
  id: z.string(),
  name: z.string(),
  /** The manager comes first. */
  members: z.array(
    z.object({
      name: z.string().nullable(),
      email: z.string(),
      /** The addresses of those who have yet to resume this place. */
      paused_by: z.array(z.string()),
    }),
  ),
  invited: z.array(z.string()),
});
export type TeamView = z.infer<typeof teamView>;

const overview = z.object({
  teams: z.array(teamView),
  invitations: z.array(z.object({ id: z.string(), team: z.string(), from: z.string() })),
});

async function viewTeam(ctx: Context, team: Team): Promise<TeamView> {
  const invited = await ctx.db
    .select({ email: invitations.email })
    .from(invitations)
    .where(and(eq(invitations.teamId, team.id), isCurrent(ctx)))
    .orderBy(invitations.email);
  const members = (await membersOf(ctx, team.id)).map(({ name, email, pausedBy }, _, all) => ({
    name,
    email,
    paused_by: pausedBy.flatMap((id) => all.find((member) => member.id === id)?.email ?? []),
  }));
  return { ...team, members, invited: invited.map(({ email }) => email) };
}

export async function teamsOverview(ctx: Context): Promise<z.infer<typeof overview>> {
  const [own, waiting] = await Promise.all([teamsOf(ctx, ctx.user.id), invitationsFor(ctx, ctx.user.id)]);
  return {
    teams: await Promise.all(own.map((team) => viewTeam(ctx, team))),
    invitations: waiting.map(({ invitation, team, from }) => ({
      id: invitation.id,
      team: team.name,
      from: nameAndAddress(from),
    })),
  };
}

export const listTeams = defineOperation({
  name: 'list_teams',
  title: 'List teams',
  description: "The user's teams, and the invitations that wait for their answer.",
  scope: 'account:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({}),
  output: overview,
  run: (_input, ctx) => teamsOverview(ctx),
});
