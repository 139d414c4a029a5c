// Has an installed `minutehand` do the main job with no settings but a port and a folder: set up the owner, connect by OAuth, keep a task.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { obtainTokens, PASSWORD } from '../test/auth/oauth-client.ts';
import { connect } from '../test/support/client.ts';
import { freePort } from '../test/support/ports.ts';
import { createVisitor } from '../test/support/visitor.ts';

const env = {
  PATH: process.env.PATH,
  PORT: String(await freePort()),
  DATA_DIR: mkdtempSync(join(tmpdir(), 'minutehand-')),
  LOG_LEVEL: 'warn',
};
const url = `http://localhost:${env.PORT}`;

async function whileServing<Result>(work: (printed: string) => Promise<Result>): Promise<Result> {
  const server = spawn(process.argv[2] as string, ['serve'], {
    env,
    cwd: tmpdir(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const [printed] = await Promise.race([
      once(server.stdout, 'data'),
      exited.then(() => assert.fail('The server ended')),
    ]);
    return await work(String(printed));
  } finally {
    server.kill();
    await exited;
  }
}

try {
  const token = await whileServing(async (printed) => {
    const link = /\S+\/invite\/\S+/.exec(printed)?.[0] as string;
    const browser = createVisitor(url);
    await browser.get(link);
    assert.equal((await browser.post(link, { email: 'owner@example.com', password: PASSWORD })).status, 200);
    const { access_token } = await obtainTokens(url, browser);
    const { call, client } = await connect(url, access_token);
    await call('add_task', { title: 'Outlive a restart' });
    await call('complete_task', { task_id: 1 });
    // These two load worker threads, WebAssembly and files that ship beside the code.
    const { note_id } = await call('add_note', { title: 'Stand-up', text: 'Ana: The budget is 12 days.' });
    assert.notDeepEqual(
      (await call('check_minutes_grounding', { note_id, draft: 'The budget is 30 days.' })).warnings,
      [],
    );
    const nodes = [
      { id: 'js', type: 'script', script: 'data.n = 20', edges: ['py'] },
      { id: 'py', type: 'function', function: 'return {"n": data["n"] + 1}', edges: ['end'] },
      { id: 'end', type: 'result' },
    ];
    assert.deepEqual((await call('run_workflow', { workflow: { id: 'check', nodes } })).result, { n: 21 });
    await client.close();
    return access_token;
  });
  await whileServing(async () => {
    const { call, client } = await connect(url, token, { era: 'legacy' });
    assert.equal((await call('list_tasks', { status: 'done' })).tasks[0].title, 'Outlive a restart');
    await client.close();
  });
  console.log('It does the main job.');
} finally {
  rmSync(env.DATA_DIR, { recursive: true });
}
