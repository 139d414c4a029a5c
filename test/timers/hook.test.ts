import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';
import { toAgentEvent } from '../../src/cli/hook/events.ts';
import { send } from '../../src/cli/hook/server.ts';
import { inboxOf } from '../notifications/support.ts';
import { loopback } from '../outbound/loopback.ts';
import { useApp } from '../support/app.ts';
import { runCli } from '../support/process.ts';

const app = useApp();
const common = {
  session_id: 's1',
  cwd: '/home/mina/src/shop',
  prompt: 'SECRET prompt',
  tool_input: { command: 'SECRET' },
};
const LAST = 'Tests pass.\n```sh\nSECRET\n```';

function shell(command: string, env: object, input: string) {
  return new Promise<{ code: unknown; stdout: string }>((resolve) => {
    const child = execFile('/bin/sh', ['-c', command], { env }, (error, stdout) =>
      resolve({ code: error?.code ?? 0, stdout }),
    );
    child.stdin.end(input);
  });
}

function scratchHome() {
  const HOME = mkdtempSync(join(tmpdir(), 'minutehand-home-'));
  onTestFinished(() => rmSync(HOME, { recursive: true }));
  return HOME;
}

async function agent(timer_threshold: number) {
  const user = await app.newUser();
  await user.call('update_settings', { timer_threshold });
  return {
    async report(hook_event_name: string, rest = {}) {
      const event = toAgentEvent({ ...common, hook_event_name, ...rest });
      expect(JSON.stringify(event ?? '')).not.toMatch(/SECRET|home/);
      if (event) expect(await send({ url: `${app.url}/mcp`, token: user.token }, event)).toBeUndefined();
    },
    heard: async () => (await inboxOf(user)).map(({ kind, body }) => [kind, body]).reverse(),
  };
}

test.each([
  ['UserPromptSubmit', [['Stop', { last_assistant_message: LAST }]], 'done', 'Tests pass.'],
  ['UserPromptSubmit', [['StopFailure', { error: 'rate_limit' }]], 'failed', 'rate_limit'],
  ['BeforeAgent', [['AfterAgent', { prompt_response: LAST }]], 'done', 'Tests pass.'],
  [
    'beforeSubmitPrompt',
    [
      ['afterAgentResponse', { text: LAST }],
      ['stop', { status: 'completed' }],
    ],
    'done',
    'Tests pass.',
  ],
  ['beforeSubmitPrompt', [['stop', { status: 'error' }]], 'failed', ''],
  [
    'UserPromptSubmit',
    [
      ['PermissionRequest', {}],
      ['Notification', { notification_type: 'permission_prompt', message: 'SECRET' }],
    ],
    'needs_input',
    '',
  ],
])('a turn from %s to %j is told once, and only past the threshold', async (start, ends, kind, body) => {
  const { report, heard } = await agent(60);
  for (const seconds of [5, 90]) {
    expect(await heard()).toEqual([]);
    await report(start);
    await app.advance(seconds);
    for (const [name, rest] of ends) await Promise.all([report(name, rest), report(name, rest)]);
    await report('Notification', { notification_type: 'idle_prompt' });
  }
  expect(await heard()).toEqual([[kind, body]]);
});

test('an interrupted turn is not counted into the next, and sessions are timed apart', async () => {
  const { report, heard } = await agent(60);
  await Promise.all([report('UserPromptSubmit'), report('UserPromptSubmit', { session_id: 's2' })]);
  await app.advance(600);
  await report('UserPromptSubmit');
  await report('Stop');
  expect(await heard()).toEqual([]);
  await report('Stop', { session_id: 's2' });
  expect(await heard()).toEqual([['done', '']]);
});

test.each([
  ['claude', '.claude/settings.json', 'Stop'],
  ['codex', '.codex/hooks.json', 'Stop'],
  ['cursor', '.cursor/hooks.json', 'stop'],
  ['gemini', '.gemini/settings.json', 'AfterAgent'],
])("installing for %s twice keeps the person's settings, and adds one hook that works", async (name, path, event) => {
  const [HOME, user] = [scratchHome(), await app.newUser()];
  const file = join(HOME, path);
  mkdirSync(dirname(file));
  writeFileSync(file, `{\n  // Mine\n  "model": "x",\n  "hooks": { "${event}": [{ "command": "mine" }] }\n}\n`);
  const first = await runCli(['hook', 'install', name], {
    HOME,
    MINUTEHAND_URL: app.url,
    MINUTEHAND_TOKEN: user.token,
  });
  expect(first.stdout).toContain('accepts them');
  await runCli(['hook', 'install', name], { HOME });
  const text = readFileSync(file, 'utf8');
  expect([text.includes('// Mine'), text.includes(user.token), parse(text).model]).toEqual([true, false, 'x']);
  expect(statSync(/are in (\S+)\. /.exec(first.stdout)[1]).mode & 0o777).toBe(0o600);
  const [mine, ours, ...others] = parse(text).hooks[event];
  expect([mine, others]).toEqual([{ command: 'mine' }, []]);
  const answer = await shell(
    ours.command ?? ours.hooks[0].command,
    { HOME },
    JSON.stringify({ ...common, hook_event_name: event }),
  );
  expect(answer).toEqual({ code: 0, stdout: '{}\n' });
  expect(await inboxOf(user)).toMatchObject([{ title: expect.stringContaining('shop') }]);
});

test('it finishes its report although the agent, which is leaving, tells it to stop', async () => {
  const server = await loopback((_request, response) => {
    child.kill('SIGTERM');
    response.end('{}');
  });
  const env = { MINUTEHAND_URL: server.url, MINUTEHAND_TOKEN: 'x' };
  const child = execFile(process.execPath, ['dist/cli/main.js', 'hook'], { env });
  child.stdin.end(JSON.stringify({ ...common, hook_event_name: 'StopFailure' }));
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('settings that are not JSON are left alone', async () => {
  const HOME = scratchHome();
  writeFileSync(join(HOME, 'settings.json'), '{ "model": ');
  expect((await runCli(['hook', 'install', 'claude'], { HOME, CLAUDE_CONFIG_DIR: HOME })).code).toBe(1);
  expect(readFileSync(join(HOME, 'settings.json'), 'utf8')).toBe('{ "model": ');
});

test('it answers {} and exits 0 with a silent server, a refused token, no settings or no JSON', async () => {
  const silent = createServer(() => {})
    .listen(0, '127.0.0.1')
    .unref();
  await new Promise((resolve) => silent.once('listening', resolve));
  onTestFinished(() => void silent.close());
  const [HOME, stop] = [scratchHome(), JSON.stringify({ ...common, hook_event_name: 'Stop' })];
  const cases = [
    [{ MINUTEHAND_URL: `http://127.0.0.1:${silent.address().port}`, MINUTEHAND_TOKEN: 'x' }, stop],
    [{ MINUTEHAND_URL: app.url, MINUTEHAND_TOKEN: 'x' }, stop],
    [{}, stop],
    [{}, 'null'],
  ];
  const answers = await Promise.all(
    cases.map(([env, input]) => shell(`${process.execPath} dist/cli/main.js hook`, { HOME, ...env }, input)),
  );
  expect(answers).toEqual(cases.map(() => ({ code: 0, stdout: '{}\n' })));
});
