// `npm run bench -- faults [SCENARIO…] [--kills N] [--embedded]` exits with 1 when a promise is broken.
import { parseArgs } from 'node:util';
import { postgresUrl } from '../test/support/storage.ts';
import { database } from './faults/database.ts';
import { fullDisk } from './faults/full-disk.ts';
import { kill } from './faults/kill.ts';
import { outside } from './faults/outside.ts';
import { reader } from './faults/reader.ts';

const { values, positionals } = parseArgs({
  options: { kills: { type: 'string', default: '50' } },
  allowPositionals: true,
});
const scenarios = new Map(
  Object.entries({
    kill: () => kill(Number(values.kills)),
    ...(postgresUrl ? { database } : { 'full-disk': fullDisk }),
    outside,
    reader,
  }),
);

for (const name of positionals.length > 0 ? positionals : scenarios.keys()) {
  const scenario = scenarios.get(name);
  if (!scenario) throw new Error(`There is no scenario "${name}". Choose from: ${[...scenarios.keys()].join(', ')}.`);
  await scenario();
}
