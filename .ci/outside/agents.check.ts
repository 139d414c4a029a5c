import { describe, expect, it, onTestFinished } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';
import { ALLOW, PASSWORD } from '../../test/auth/oauth-client.ts';
import { addSample, previewed } from '../../test/minutes/support.ts';
import { loopback } from '../../test/outbound/loopback.ts';
import { connect, type Data } from '../../test/support/client.ts';
import { createToken, runCli } from '../../test/support/process.ts';
import { createVisitor } from '../../test/support/visitor.ts';
import { type Agent, claude, codex, gemini, opencode, trustCodexHooks } from './agents/agents.ts';
import { createComputer, PROJECT } from './agents/computer.ts';
import { startModel } from './agents/model.ts';
import { useServer } from './support.ts';

const server = useServer();

const PROMPT = 'Please see to the zebra crossing';
const LAST_WORDS = 'It is on your list.';
const PATIENTLY = { timeout: 90_000, interval: 500 };

async function newPerson() {
  const email = `${crypto.randomUUID()}@example.com`;
  const token = await createToken(server.env, email);
  const own = await connect(server.url, token);
  onTestFinished(() => own.client.close());
  return { ...own, email, token, computer: await createComputer() };
}

async function signedInBrowser(email: string) {
  const browser = createVisitor(server.url, ({ hostname }) => ['127.0.0.1', 'localhost'].includes(hostname));
  const invitation = (await runCli(['user', 'invite', email], server.env)).stdout.trim();
  await browser.get(invitation);
  await browser.post(invitation, { password: PASSWORD });
  return browser;
}

// Claude Code and Codex name themselves by documents that this server cannot fetch.
it.each([
  { ...claude, shownAs: 'Claude Code', saving: /has not refused.*\/meetings\/previews\// },
  { ...codex, shownAs: 'Codex', saving: /has not refused.*\/meetings\/previews\// },
  { ...opencode, shownAs: 'OpenCode', saving: /SAVED/ },
  { ...gemini, shownAs: undefined, saving: /SAVED/ },
])('$name connects, adds a task and tries to save minutes with nobody there', async (agent) => {
  const person = await newPerson();
  const browser = await signedInBrowser(person.email);
  const calls = [
    { tool: 'add_task', args: { title: `From ${agent.name}` } },
    { tool: 'save_minutes', args: await previewed(person, await addSample(person)) },
  ];
  const model = await startModel(calls, LAST_WORDS);
  agent.setUp(person.computer, model.url);

  let consented: Promise<unknown> | undefined;
  for (const command of agent.connect(`${server.url}/mcp`, person.token)) {
    await person.computer.run(command, (printed) => {
      const link = new RegExp(`${server.url}/authorize\\?[!-~]+(?=[^!-~])`).exec(printed)?.[0];
      if (link) consented ??= browser.get(link).then(({ url }) => browser.post(url.pathname, ALLOW));
    });
  }
  await consented;
  if (agent.shownAs) expect((await browser.get('/settings/clients')).html).toContain(`<strong>${agent.shownAs}<`);

  await person.computer.run(agent.turn(PROMPT));
  const { tools } = await person.client.listTools();
  expect(model.seen.tools).toEqual(
    expect.arrayContaining(tools.map(({ name }) => expect.stringMatching(name.replaceAll('-', '.')))),
  );
  expect((await person.call('list_tasks')).tasks).toMatchObject([{ title: `From ${agent.name}` }]);
  expect(model.seen.results[1]).toMatch(agent.saving);
});

describe('after `minutehand hook install`', () => {
  async function withHook(agent: Agent, modelUrl: string) {
    const { computer, token, client } = await newPerson();
    agent.setUp(computer, modelUrl);
    const minutehand = [process.execPath, packageFile('dist/cli/main.js')];
    await computer.run([...minutehand, 'hook', 'install', agent.name, '--url', server.url, '--token', token]);
    if (agent === codex) await trustCodexHooks(computer);
    async function inbox() {
      const { contents }: Data = await client.readResource({ uri: 'minutehand://inbox' });
      return JSON.parse(contents[0].text).notifications;
    }
    return { computer, inbox };
  }

  it.each([claude, codex, gemini])('a turn of $name reaches the inbox, without its prompt', async (agent) => {
    const { computer, inbox } = await withHook(agent, (await startModel([], LAST_WORDS)).url);
    expect((await computer.run(agent.turn(PROMPT))).stdout.trim()).toBe(LAST_WORDS);
    const messages = await inbox();
    expect(messages).toMatchObject([{ kind: 'done', title: expect.stringContaining(PROJECT), body: LAST_WORDS }]);
    expect(JSON.stringify(messages)).not.toContain('zebra');
  });

  it.each([
    [claude, 'claude --permission-mode default', { tool: 'Bash', args: { command: 'touch zebra' } }],
    [
      codex,
      'codex --no-daemon',
      {
        tool: 'exec_command',
        args: { cmd: 'touch zebra', sandbox_permissions: 'require_escalated', justification: 'May I?' },
      },
    ],
  ])('a wait for permission reaches the inbox, without its command: $name', async (agent, command, call) => {
    const { computer, inbox } = await withHook(agent, (await startModel([call], LAST_WORDS)).url);
    computer.open(`${command} '${PROMPT}'`);
    await expect.poll(inbox, PATIENTLY).toMatchObject([{ kind: 'needs_input' }]);
    expect(JSON.stringify(await inbox())).not.toContain('zebra');
  });

  it('a turn of claude that fails reaches the inbox', async () => {
    const refusal = { type: 'error', error: { type: 'invalid_request_error', message: 'No credit is left.' } };
    const model = await loopback((_request, response) =>
      response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(refusal)),
    );
    const { computer, inbox } = await withHook(claude, model.url);
    await expect(computer.run(claude.turn(PROMPT))).rejects.toThrow('No credit is left.');
    expect(await inbox()).toMatchObject([{ kind: 'failed', body: expect.stringContaining('No credit is left.') }]);
  });
});
