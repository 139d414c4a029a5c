import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { AppError } from '../../core/errors.ts';
import { defineOperation } from '../../core/operation.ts';
import { ownRows } from '../../core/schema.ts';
import { inTransaction } from '../../core/services.ts';
import { displayName, nameField, normaliseEmail } from '../../core/users.ts';
import { membersOf, requireActive, requireTeam, teamsNamed, teamsOf } from './access.ts';
import { INVITATION_DAYS, invitationsFor, invite } from './invitations.ts';
import { insertTeam, join, leave, lockTeam } from './membership.ts';
import { invitations } from './schema.ts';

const MOST_TEAMS = 100;

/** A model's input may be someone else's words, so only a person changes who is in a team. */
const byAPerson = {
  scope: 'account:write',
  effect: 'write',
  surfaces: ['web'],
  output: z.object({ message: z.string() }),
} as const;
const teamAndAddress = z.object({ team: z.string().max(200), email: z.string().max(254) });

export const createTeam = defineOperation({
  ...byAPerson,
  name: 'create_team',
  title: 'Create a team',
  description: 'Make a team, with the user as its manager.',
  input: z.object({ name: nameField }),
  run: ({ name }, outer) =>
    inTransaction(outer, async (ctx) => {
      const own = await teamsOf(ctx, ctx.user.id);
      if (teamsNamed(own, name).length > 0)
        throw new AppError('already_member', `You are already in a team called “${name}”.`, {
          fix: 'Choose another name.',
        });
      if (own.length >= MOST_TEAMS)
        throw new AppError('too_many', `You are in ${own.length} teams.`, { fix: 'Leave one first.' });
      await join(ctx, await insertTeam(ctx, name), ctx.user);
      return { message: `Made the team “${name}”. Now invite the others.` };
    }),
});

export const inviteToTeam = defineOperation({
  ...byAPerson,
  name: 'invite_to_team',
  title: 'Invite to a team',
  description: 'Invite an address. The answer is the same whether or not it has an account.',
  input: teamAndAddress,
  async run(input, ctx) {
    const [team, email] = [await requireTeam(ctx, input.team), normaliseEmail(input.email)];
    if ((await membersOf(ctx, team.id)).some((member) => member.email === email))
      return { message: `${email} is in the team already.` };
    await requireActive(ctx, { teamId: team.id });
    await invite(ctx, team, email);
    return { message: `Invited ${email}. They have ${INVITATION_DAYS} days to accept, and need an account here.` };
  },
});

export const answerInvitation = defineOperation({
  ...byAPerson,
  name: 'answer_team_invitation',
  title: 'Answer an invitation',
  description: 'Join a team, or decline without telling it.',
  input: z.object({ invitation_id: z.string().max(200), accept: z.boolean() }),
  run: ({ invitation_id: id, accept }, outer) =>
    inTransaction(outer, async (ctx) => {
      // Under the lock, the inviter's new password either has paused the invitation, or will find the member.
      const [named] = (await invitationsFor(ctx, ctx.user.id)).filter(({ invitation }) => invitation.id === id);
      if (named) await lockTeam(ctx, named.team.id);
      const { team, from } =
        (await invitationsFor(ctx, ctx.user.id)).find(({ invitation }) => invitation.id === id) ?? {};
      const inviter = team && (await membersOf(ctx, team.id)).find((member) => member.id === from?.id);
      if (!team || !inviter) {
        throw new AppError(
          'invitation_not_found',
          'This invitation was answered or withdrawn, has expired, or is paused.',
          {
            fix: 'Ask for a new one.',
          },
        );
      }
      if (accept) await join(ctx, team, ctx.user, inviter);
      else await ctx.db.update(invitations).set({ declined: true }).where(eq(invitations.id, id));
      return { message: accept ? `You are in “${team.name}”.` : `Declined. “${team.name}” is not told.` };
    }),
});

export const removeFromTeam = defineOperation({
  ...byAPerson,
  name: 'remove_from_team',
  title: 'Remove from a team',
  description: 'Leave a team, withdraw an invitation, or remove a member as the manager or as the one who paused them.',
  effect: 'destructive',
  input: teamAndAddress,
  async run(input, ctx) {
    const [team, email] = [await requireTeam(ctx, input.team), normaliseEmail(input.email)];
    const members = await membersOf(ctx, team.id);
    const member = members.find((each) => each.email === email);
    const invitation = and(eq(invitations.teamId, team.id), eq(invitations.email, email));
    const isSelf = member?.id === ctx.user.id;
    const isOwnDecision = member
      ? isSelf || member.pausedBy.includes(ctx.user.id)
      : (await ctx.db.$count(invitations, and(invitation, ownRows(invitations, ctx.user.id)))) > 0;
    if (!isOwnDecision) await requireActive(ctx, { teamId: team.id });
    if (!member) {
      await ctx.db.delete(invitations).where(invitation);
      return { message: `${email} is neither in “${team.name}” nor invited now.` };
    }
    const [manager = ctx.user] = members;
    if (!isOwnDecision && manager.id !== ctx.user.id)
      throw new AppError('forbidden', `Only ${displayName(manager)}, who manages the team, removes people.`);
    await leave(ctx, team, member);
    return { message: `${isSelf ? 'You have left' : `${displayName(member)} is no longer in`} “${team.name}”.` };
  },
});
