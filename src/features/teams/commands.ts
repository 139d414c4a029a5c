import { z } from 'zod';
import { parseArguments } from '../../core/arguments.ts';
import type { CommandInput, OperatorCommand } from '../../core/command.ts';
import { AppError } from '../../core/errors.ts';
import { inTransaction, type Services } from '../../core/services.ts';
import { findOrCreateUser, nameField, requireUserByEmail } from '../../core/users.ts';
import { membersOf, teamsNamed, unclearTeam } from './access.ts';
import { insertTeam, join, leave } from './membership.ts';
import { type Team, teams } from './schema.ts';

const teamArgument = z.object({ team: nameField });
const nameIn = ({ values }: CommandInput): string => parseArguments(teamArgument, { team: values.team }).team;
const allTeams = ({ db }: Services): Promise<Team[]> => db.select().from(teams).orderBy(teams.name, teams.id);

async function findTeam(services: Services, said: string): Promise<Team | undefined> {
  const found = teamsNamed(await allTeams(services), said);
  if (found.length > 1) throw unclearTeam(said, found);
  return found[0];
}

const addressesIn = async (services: Services, { id }: Team): Promise<string> =>
  (await membersOf(services, id)).map(({ email }) => email).join(', ');

export const teamCommands: OperatorCommand[] = [
  {
    name: 'team add',
    description: 'put a person in a team without an invitation, creating either if new',
    arguments: ['<team>', '<email>'],
    run: (input, outer) =>
      inTransaction(outer, async (services) => {
        const user = await findOrCreateUser(services, String(input.values.email));
        const team = (await findTeam(services, nameIn(input))) ?? (await insertTeam(services, nameIn(input)));
        await join(services, team, user);
        return `${team.name}: ${await addressesIn(services, team)}`;
      }),
  },
  {
    name: 'team remove',
    description: 'take a person out of a team, which ends what they share through it',
    arguments: ['<team>', '<email>'],
    async run(input, services) {
      const user = await requireUserByEmail(services, String(input.values.email));
      const team = await findTeam(services, nameIn(input));
      if (!team) {
        throw new AppError('team_not_found', `There is no team ${nameIn(input)}.`, {
          fix: '`minutehand team list` shows them.',
        });
      }
      const wasIn = (await membersOf(services, team.id)).some(({ id }) => id === user.id);
      if (!wasIn) return `${user.email} is not in ${team.name}.`;
      await leave(services, team, user);
      return `Removed ${user.email} from ${team.name}.`;
    },
  },
  {
    name: 'team list',
    description: 'list teams: name, members (the manager first) and id',
    async run(_input, services) {
      const lines = [];
      for (const team of await allTeams(services))
        lines.push([team.name, await addressesIn(services, team), team.id].join('\t'));
      return lines.join('\n') || 'No teams.';
    },
  },
];
