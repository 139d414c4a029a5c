import type { Feature } from '../core/feature.ts';
import type { Config } from '../platform/config.ts';
import { keyFile } from '../platform/keys.ts';
import { createBackup } from './backup.ts';
import { databaseCheck } from './database-check.ts';
import { countCall } from './metrics.ts';
import { thinOut } from './thin-out.ts';

function keyToKeep({ SECRET_KEY, DATA_DIR }: Config): string {
  const key = SECRET_KEY ? 'the value of SECRET_KEY' : `a copy of ${keyFile(DATA_DIR)}`;
  return `The key is not in it. Keep ${key} too, in another place: without it, workflows, channels and connections cannot be restored.`;
}

export const opsFeature: Feature = {
  name: 'ops',
  onCall: countCall,
  // Last among the features, whose own hooks may need those rows.
  beforeUserRemoved: thinOut,
  commands: [
    databaseCheck,
    {
      name: 'backup create',
      description: 'write everything to one file, which restores to either kind of database',
      arguments: ['<path>'],
      run: async ({ values }, { database, config }) =>
        `${await createBackup(database, config, String(values.path))}\n${keyToKeep(config)}`,
    },
  ],
};
