import { z } from 'zod';
import { parseArguments } from '../core/arguments.ts';
import type { OperatorCommand } from '../core/command.ts';
import { AppError } from '../core/errors.ts';
import { ALL_SCOPES, knownScopes, READ_SCOPES } from '../core/scopes.ts';
import { findOrCreateUser, requireUserByEmail } from '../core/users.ts';
import { createPersonalToken, listPersonalTokens, revokePersonalToken } from './personal-tokens.ts';

const userOption = { flags: '--user <email>', description: 'whose tokens', required: true };

const createOptions = z.object({
  user: z.string(),
  name: z.string().trim().min(1).max(100).default('command line'),
  scopes: z.string().optional(),
  readOnly: z.boolean().default(false),
  days: z.number().positive().max(3650).optional(),
});

export const tokenCommands: OperatorCommand[] = [
  {
    name: 'token create',
    description: 'print a new personal access token, creating the user if new',
    options: [
      userOption,
      { flags: '--name <name>', description: 'what it is for' },
      { flags: '--scopes <list>', description: 'comma-separated, such as todos:write,minutes:read (default: all)' },
      { flags: '--read-only', description: 'leave out every write scope' },
      { flags: '--days <number>', description: 'expire after this many days (default: never)' },
    ],
    async run({ values }, services) {
      const { user: email, name, scopes: list, readOnly, days } = parseArguments(createOptions, values);
      const wanted = list?.split(/[\s,]+/).filter(Boolean) ?? ALL_SCOPES;
      const unknown = wanted.find((scope) => !(ALL_SCOPES as string[]).includes(scope));
      if (unknown) throw new AppError('unknown_scope', `There is no scope "${unknown}".`, { choices: ALL_SCOPES });
      const scopes = knownScopes(wanted).filter((scope) => !readOnly || READ_SCOPES.includes(scope));
      return createPersonalToken(services, (await findOrCreateUser(services, email)).id, { name, scopes, days });
    },
  },
  {
    name: 'token list',
    description: "list a user's tokens: id, name, expiry and scopes",
    options: [userOption],
    async run({ values }, services) {
      const tokens = await listPersonalTokens(services, (await requireUserByEmail(services, String(values.user))).id);
      const lines = tokens.map(({ id, name, expiresAt, scope }) =>
        [id, name, expiresAt?.toISOString() ?? 'never', scope].join('\t'),
      );
      return lines.join('\n') || 'No tokens.';
    },
  },
  {
    name: 'token revoke',
    description: 'revoke a token by its id, and end what it set going',
    arguments: ['<id>'],
    async run({ values }, services) {
      await revokePersonalToken(services, String(values.id));
      return 'Revoked.';
    },
  },
];
