import type { Command } from 'commander';
import { AppError } from '../core/errors.ts';
import { restoreBackup } from '../ops/restore.ts';
import { rotateKey } from '../ops/rotate-key.ts';
import { readConfig } from '../platform/config.ts';
import { createLog } from '../platform/log.ts';
import { settings } from '../platform/settings.ts';
import { allFeatures, workersOf } from '../services.ts';
import { addSubcommand } from './operator.ts';

/** The commands that need every server to be stopped. */
export function addOfflineCommands(program: Command): void {
  addSubcommand(program, 'backup restore')
    .description('fill the configured database from a backup; stop the server first')
    .argument('<path>')
    .option('--replace', 'discard all that the database holds')
    .option('--without-secrets', 'when the key is lost: restore all that needs none, and list the rest')
    .action(async (path: string, { replace = false, withoutSecrets = false }) => {
      const restore = { path, replace, withoutSecrets, features: allFeatures, workers: workersOf(allFeatures) };
      const { users, lost } = await restoreBackup(readConfig(process.env), await createLog('error'), restore);
      console.log(`Restored. Users: ${users}.`);
      if (!withoutSecrets) return;
      console.log(
        'Passwords and personal tokens still work. Clients that signed in with a browser must connect again.',
      );
      if (lost.length > 0) console.log(['These needed the key. Set them up again:', ...lost].join('\n  '));
    });

  addSubcommand(program, 'key rotate')
    .description('encrypt every stored secret anew under the variable NEW_SECRET_KEY; stop the server first')
    .action(async () => {
      const newKey = settings.shape.SECRET_KEY.safeParse(process.env.NEW_SECRET_KEY).data;
      if (!newKey)
        throw new AppError('no_new_key', 'NEW_SECRET_KEY must be set, to 32 characters or more.', {
          fix: '`openssl rand -hex 32` makes one.',
        });
      const count = await rotateKey(readConfig(process.env), await createLog('error'), newKey);
      console.log(`Rotated. Secrets encrypted anew: ${count}. Set SECRET_KEY to the new key before the next start.`);
    });
}
