// Run once for each release, with the folder of its build (by default this one). Keeps a data folder and a backup
// with work waiting in them, for test/ops/upgrade.test.ts to carry on in every later release.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../src/platform/package.ts';
import { packFolder } from '../test/ops/packed-folder.ts';
import { connect } from '../test/support/client.ts';
import { freePort } from '../test/support/ports.ts';
import { addTodo, chain, run } from '../test/workflows/support.ts';

const root = process.argv[2] ?? packageFile('.');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const main = join(root, 'dist/cli/main.js');
const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'minutehand-')), PORT: String(await freePort()) };
const command = (...args: string[]) =>
  execFileSync(process.execPath, [main, ...args], { env, encoding: 'utf8' }).trim();

const token = command('token', 'create', '--user', 'kept@example.com');
const server = spawn(process.execPath, [main, 'serve'], { env });
await once(server.stdout, 'data');
const user = await connect(`http://localhost:${env.PORT}`, token);
await user.call('add_task', { title: 'Reminded', remind: 'in 1 hour' });
await user.call('notify', { status: 'done', message: 'Notified', at: 'in 1 hour' });
await user.call('save_workflow', { workflow: chain([addTodo('Scheduled')], { id: 'hourly' }), schedule: '0 * * * *' });
const pausedBy = (name: string, node: object) =>
  run(user, { workflow: chain([addTodo(`Before ${name}`), node, addTodo(`After ${name}`)]) });
const runs = [
  await pausedBy('sleep', { type: 'sleep', seconds: 3600 }),
  await pausedBy('approval', { type: 'approval', message: 'Go on?' }),
];
await user.client.close();
server.kill();
await once(server, 'exit');

mkdirSync(packageFile('test/fixtures/folders'), { recursive: true });
const base = packageFile(`test/fixtures/folders/${version}`);
command('backup', 'create', `${base}.backup`);
writeFileSync(`${base}.zip.br`, await packFolder(env.DATA_DIR));
const key = readFileSync(join(env.DATA_DIR, 'secret.key'), 'utf8').trim();
const facts = { writtenAt: new Date(), token, key, runs: runs.map(({ run_id }) => run_id) };
writeFileSync(`${base}.json`, `${JSON.stringify(facts, null, 2)}\n`);
rmSync(env.DATA_DIR, { recursive: true });
