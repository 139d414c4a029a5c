import type { CommandInput, OperatorCommand } from '../core/command.ts';
import { AppError } from '../core/errors.ts';
import { inTransaction, type Services } from '../core/services.ts';
import { findOrCreateUser, requireUserByEmail } from '../core/users.ts';
import { changeEmail } from './email-changes.ts';
import { createInvitation, INVITATION_DAYS } from './invitations.ts';
import { hasOwner, makeOwner } from './owner.ts';
import { listUsers, removeUser } from './people.ts';

const emailOf = ({ values }: CommandInput): string => String(values.email);

const ownerAdvice = async (services: Services): Promise<string> =>
  (await hasOwner(services))
    ? ''
    : '\nThis server has no owner now. Make one with `minutehand user invite EMAIL --owner`.';

export const userCommands: OperatorCommand[] = [
  {
    name: 'user invite',
    description: `print a one-time link, good for ${INVITATION_DAYS} days, that sets or resets the person's password`,
    arguments: ['<email>'],
    options: [{ flags: '--owner', description: 'also let them invite and remove people' }],
    async run(input, services) {
      const findUser = input.values.owner ? makeOwner : findOrCreateUser;
      const user = await inTransaction(services, (inner) => findUser(inner, emailOf(input)));
      return createInvitation(services, user.id);
    },
  },
  {
    name: 'user list',
    description: 'list users: address, role and first sign-in',
    async run(_input, services) {
      const lines = (await listUsers(services)).map(({ email, isOwner, firstSignInAt }) =>
        [email, isOwner ? 'owner' : 'member', firstSignInAt?.toISOString() ?? 'never signed in'].join('\t'),
      );
      return lines.join('\n') || 'No users.';
    },
  },
  {
    name: 'user email',
    description: "correct a user's address",
    arguments: ['<email>', '<corrected>'],
    async run(input, services) {
      const user = await requireUserByEmail(services, emailOf(input));
      return `${user.email} is now ${await changeEmail(services, user, String(input.values.corrected))}.`;
    },
  },
  {
    name: 'user remove',
    description: 'delete a user and all their data',
    arguments: ['<email>'],
    options: [{ flags: '--yes', description: 'confirm: this cannot be undone' }],
    async run(input, services) {
      const user = await requireUserByEmail(services, emailOf(input));
      if (!input.values.yes) {
        throw new AppError('confirmation_needed', `This deletes ${user.email} and all their data, for good.`, {
          fix: 'Add --yes to go ahead.',
        });
      }
      await removeUser(services, user);
      return `Removed ${user.email}.${user.isOwner ? await ownerAdvice(services) : ''}`;
    },
  },
];
