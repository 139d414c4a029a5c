import { invoke } from '../../../src/core/invoke.ts';
import { createTeam, inviteToTeam, listTeams } from '../../../src/features/teams/index.ts';
import type { Probe } from '../probe.ts';

export default {
  async seed({ app, owner, stranger, marker }) {
    const [ctx, guest] = [await owner.webContext(), await app.newUser()];
    await invoke(createTeam, { name: marker }, ctx);
    await invoke(inviteToTeam, { team: marker, email: guest.email }, ctx);
    const team = (await invoke(listTeams, {}, ctx)).teams.find(({ name }) => name === marker)?.id;
    const { invitations } = await invoke(listTeams, {}, await guest.webContext());
    return {
      calls: {
        list_teams: [{}],
        create_team: [{ name: 'Mine' }],
        invite_to_team: [{ team, email: stranger.email }],
        answer_team_invitation: [{ invitation_id: invitations[0]?.id, accept: true }],
        remove_from_team: [owner, guest].map(({ email }) => ({ team, email })),
      },
      pages: ['/settings/teams'],
    };
  },
} satisfies Probe;
