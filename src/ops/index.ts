import type { Feature } from '../core/feature.ts';
import { writeBackup } from './backup.ts';
import { countCall } from './metrics.ts';
import { requireUsers } from './tables.ts';

export const opsFeature: Feature = {
  name: 'ops',
  onCall: countCall,
  commands: [
    {
      name: 'backup create',
      description: 'write everything to one file, which restores to either kind of database',
      arguments: ['<path>'],
      async run({ values }, services) {
        const count = await requireUsers(services.db, services.config);
        await writeBackup(services, String(values.path));
        return `Wrote ${values.path}. Users: ${count}. Restoring it needs the same SECRET_KEY, or the generated secret.key.`;
      },
    },
  ],
};
