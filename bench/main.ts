// `npm run bench -- NAME [arguments]` runs bench/NAME.bench.ts. The default compares us with the SDK guide's server.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { packageFile } from '../src/platform/package.ts';

const WITHOUT_DATABASE = ['dates', 'engine', 'grounding'];

const names = readdirSync(packageFile('bench')).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const [name = 'mcp', ...args] = process.argv.slice(2);
if (!names.includes(name)) {
  console.error(`There is no benchmark "${name}". Choose one of: ${names.join(', ')}.`);
  process.exit(1);
}

const embedded = args.includes('--embedded');
const command = [
  process.execPath,
  '--import',
  'tsx',
  packageFile(`bench/${name}.bench.ts`),
  ...args.filter((arg) => arg !== '--embedded'),
];
if (embedded) delete process.env.TEST_DATABASE_URL;
else if (!process.env.TEST_DATABASE_URL && !WITHOUT_DATABASE.includes(name))
  command.unshift('bash', packageFile('scripts/with-postgres'));
process.exit(spawnSync(command[0] as string, command.slice(1), { stdio: 'inherit' }).status ?? 1);
