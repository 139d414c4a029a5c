import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';
import { workspace } from './cli-support.ts';
import { done, standIn, startScript } from './support.ts';

const RUN = ['workflow', 'run', 'workflow.json', '--no-format'];

test('init then run gives three actions and an empty result, indented by four', async () => {
  const { cli } = workspace();
  expect((await cli(['workflow', 'init', '--id', 'first', '--name', 'First'])).code).toBe(0);
  expect((await cli(RUN)).actions()).toMatchObject([
    { action: 'workflow-start', workflow: { id: 'first', name: 'First' } },
    { action: 'node' },
    { action: 'workflow-end', result: {} },
  ]);
  expect((await cli(RUN.slice(0, 3))).stdout).toMatch(/^\{\n {4}"action": "workflow-start"/);
});

test('init asks before overwriting, and refuses a bad id', async () => {
  const { cli, write, folder } = workspace();
  const content = () => readFileSync(join(folder, 'workflow.json'), 'utf8');
  write('workflow.json', 'mine');
  expect((await cli(['workflow', 'init'])).code).toBe(1);
  expect((await cli(['workflow', 'init', '-f', '--id', 'Bad Id'])).stderr).toContain('An id may hold only');
  expect(content()).toBe('mine');
  await cli(['workflow', 'init'], { input: 'y\n' });
  expect(JSON.parse(content()).nodes).toHaveLength(1);
});

test('the quickstart greets the world', async () => {
  const hello = await startScript('examples/hello-server/server.mjs');
  onTestFinished(() => void hello.stop());
  const { cli, write } = workspace();
  write(
    'workflow.json',
    readFileSync(packageFile('examples/hello-server/workflow.json'), 'utf8').replace(
      'http://127.0.0.1:8000/mcp',
      hello.url,
    ),
  );
  expect((await cli(RUN)).actions()[2].data).toEqual({ name: 'World', greet: 'Hello, World!' });
});

test('--data takes JSON or a file', async () => {
  const { cli, write } = workspace();
  write('workflow.json', { id: 'w', nodes: [done] });
  write('input.json', '\uFEFF{"a": 2, /* two */}');
  expect((await cli([...RUN, '--data', '{"a": 1}'])).actions()[2].result).toEqual({ a: 1 });
  expect((await cli([...RUN, '--data', 'input.json'])).actions()[2].result).toEqual({ a: 2 });
  expect(await cli([...RUN, '--data', '{a}'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--data:1:2: error: Not valid JSON'),
  });
  expect((await cli([...RUN, '--data', '[1]'])).stderr).toContain('JSON that starts with "{"');
});

test('a failed run exits non-zero with the cause, even with a Python process idle', async () => {
  const { cli, write } = workspace();
  write('workflow.json', { id: 'w', nodes: [{ id: 'f', type: 'function', function: '1 / 0' }] });
  const { code, stderr, actions } = await cli(RUN);
  expect([code, stderr]).toEqual([
    1,
    'Node "f" failed. The function raised ZeroDivisionError: division by zero (line 1).\n',
  ]);
  expect(actions().at(-1)).toMatchObject({ action: 'workflow-failed', message: stderr.trim() });
});

test('validate prints places, and only errors fail it', async () => {
  const { cli, write } = workspace();
  write('bad.json', { id: 'w', nodes: [{ id: 'a', type: 'output', edges: ['b'] }] });
  write('odd.json', { id: 'w', nodes: [{ id: 'a', type: 'reslt' }] });
  expect(await cli(['workflow', 'validate', 'bad.json'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^bad.json:1:\d+: error: node "a"/),
  });
  expect(await cli(['workflow', 'validate', 'odd.json'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Did you mean "result"?'),
  });
  expect((await cli(['workflow', 'validate', 'none.json'])).stderr).toBe(
    'Cannot read none.json: there is no such file.\n',
  );
});

test('model keys and base URLs come from .env', async () => {
  const { cli, write } = workspace();
  const provider = await standIn(() => ({ content: [{ type: 'text', text: 'Hello' }] }));
  write('workflow.json', { id: 'w', nodes: [{ id: 'm', type: 'anthropic', model: 'm', prompt: 'Hi' }] });
  write('.env', `ANTHROPIC_BASE_URL=${provider.url}\n`);
  expect((await cli(RUN)).stderr).toContain('ANTHROPIC_API_KEY is not set');
  write('.env', `ANTHROPIC_BASE_URL=${provider.url}\nANTHROPIC_API_KEY="from-file"\n`);
  expect((await cli(RUN)).code).toBe(0);
  expect(provider.requests[0].headers['x-api-key']).toBe('from-file');
});

test("waits, dry runs, budgets and Jotsu's log flags", async () => {
  const { cli, write } = workspace();
  write('workflow.json', {
    id: 'w',
    nodes: [
      { id: 's', type: 'sleep', seconds: 0.01, edges: ['a'] },
      { id: 'a', type: 'approval', message: 'Go?' },
    ],
  });
  expect((await cli(RUN)).stderr).toContain('needs a person at a terminal');
  expect(await cli(['--log-format', '[%(levelname)s] %(message)s', ...RUN, '--dry-run'])).toMatchObject({
    code: 0,
    stderr: '[WARNING] Node "a": counted as approved in this dry run.\n',
  });
  expect((await cli([...RUN, '--dry-run', '--log-level', 'error'])).stderr).toBe('');
  expect((await cli([...RUN, '--budget', 'steps=1'])).stderr).toContain('step budget');
});
