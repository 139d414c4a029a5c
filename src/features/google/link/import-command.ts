import type { OperatorCommand } from '../../../core/command.ts';
import { AppError } from '../../../core/errors.ts';
import { findOrCreateUser, normaliseEmail } from '../../../core/users.ts';
import type { GoogleSettings } from '../client/endpoints.ts';
import { failedWith } from '../client/failures.ts';
import { refreshTokens, type Tokens } from '../client/oauth.ts';
import { googleSettings } from '../settings.ts';
import { readCredentialsFile } from './credentials-file.ts';
import { linkChanged } from './linking.ts';
import { type Grant, replaceLink } from './store.ts';

/** Tries the server's own OAuth client, then the one named in the file. */
async function redeem(settings: GoogleSettings, found: Grant): Promise<{ grant: Grant; tokens: Tokens }> {
  for (const grant of found.client ? [{ refreshToken: found.refreshToken }, found] : [found]) {
    try {
      return { grant, tokens: await refreshTokens({ ...settings, ...grant.client }, grant.refreshToken) };
    } catch (error) {
      if (!failedWith(error, 'google_grant_revoked', 'google_client_rejected')) throw error;
    }
  }
  throw new AppError(
    'google_import_refused',
    'Google refused that token: it is dead, or belongs to another OAuth client.',
    {
      fix: 'Import a .env that also holds the old CLIENT_ID and CLIENT_SECRET, or link Google under Settings instead.',
    },
  );
}

export const importGoogle: OperatorCommand = {
  name: 'import google',
  description: 'link Google Tasks from a .credentials.json or .env, creating the user if new',
  arguments: ['<file>'],
  options: [{ flags: '--user <email>', description: 'whose account to link', required: true }],
  async run({ values, file }, services) {
    const email = normaliseEmail(String(values.user));
    const granted = await redeem(googleSettings(services.config), await readCredentialsFile(file));
    if (granted.tokens.tasksGranted === false) {
      throw new AppError('google_permission_missing', 'That token does not allow reading and changing Google Tasks.', {
        fix: 'Link Google under Settings instead.',
      });
    }
    const user = await findOrCreateUser(services, email);
    await replaceLink(services, user.id, { sub: null, email: null }, granted);
    linkChanged(services, user.id);
    return `Linked Google Tasks for ${email}.`;
  },
};
