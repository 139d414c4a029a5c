import type { Feature } from '../../core/feature.ts';
import { teamsOf } from './access.ts';
import { teamCommands } from './commands.ts';
import { deleteExpired, deliverWaiting, invitationWorker } from './invitations.ts';
import { listTeams, teamsOverview } from './list-teams.ts';
import { leave } from './membership.ts';
import { answerInvitation, createTeam, inviteToTeam, removeFromTeam } from './operations.ts';
import { standing } from './standing.ts';

export {
  areTeammates,
  isMember,
  nameAndAddress,
  peopleNamed,
  requireActive,
  requireTeam,
  requireTeammate,
  selfAndTeammates,
  teamIdsOf,
  teammatesOf,
  teamsOf,
  type WhichMembers,
} from './access.ts';
export type { TeamView } from './list-teams.ts';
export { type Team, teams } from './schema.ts';
export { answerInvitation, createTeam, inviteToTeam, listTeams, removeFromTeam };

export const teamsFeature: Feature = {
  name: 'teams',
  toolset: 'account',
  operations: [listTeams, createTeam, inviteToTeam, answerInvitation, removeFromTeam],
  standing,
  commands: teamCommands,
  workers: [invitationWorker],
  cleanUp: deleteExpired,
  exportData: teamsOverview,
  afterUserCreated: deliverWaiting,
  async beforeUserRemoved(user, services): Promise<void> {
    for (const team of await teamsOf(services, user.id)) await leave(services, team, user);
  },
};
