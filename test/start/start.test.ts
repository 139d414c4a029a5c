import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { PASSWORD } from '../auth/oauth-client.ts';
import { type Data, rawRequest } from '../support/client.ts';
import { createToken, runCli, type ServerProcess, spawnServer } from '../support/process.ts';
import { findProgram } from '../support/programs.ts';
import { createStorage, postgresUrl, type Storage } from '../support/storage.ts';
import { createVisitor } from '../support/visitor.ts';

let storage: Storage;
const started: ServerProcess[] = [];
beforeEach(async () => {
  storage = await createStorage();
});
afterEach(async () => {
  await Promise.all(started.splice(0).map((server) => server.stop('SIGKILL')));
  await storage.remove();
});

async function launch(env: Record<string, string> = {}) {
  const server = await spawnServer({ ...storage.env, ...env });
  started.push(server);
  return server;
}

async function serve(env?: Record<string, string>) {
  const server = await launch(env);
  await server.ready();
  await expect.poll(() => server.output.stdout).toContain('MCP URL');
  return server;
}

const titles = async (url: string, token: string) =>
  (
    (await (await rawRequest(url, token, 'tools/call', { name: 'list_tasks' })).json()) as Data
  ).result.structuredContent.tasks.map((task: Data) => task.title);

it.skipIf(!findProgram('curl'))(
  "prints a curl command that works as pasted, and the owner's link until it is used",
  async () => {
    const first = await serve({ SECRET_KEY: '' });
    expect(first.output.stdout).toContain(`${first.url}/mcp`);
    expect(statSync(join(storage.env.DATA_DIR as string, 'secret.key')).mode & 0o077).toBe(0);
    const curl = /curl .*/.exec(first.output.stdout)?.[0] as string;
    const { stdout } = await promisify(execFile)('sh', ['-c', curl]);
    expect(JSON.parse(stdout).result.structuredContent.task.id).toBe(1);
    await first.stop();

    const second = await serve(first.env);
    expect(second.output.stdout).not.toContain('Bearer');
    const link = /\S+\/invite\/\S+/.exec(second.output.stdout)?.[0] as string;
    const visitor = createVisitor(second.url);
    await visitor.get(link);
    await visitor.post(link, { email: 'Owner@example.com', password: PASSWORD });
    expect((await visitor.get(/\S+\/invite\/\S+/.exec(first.output.stdout)?.[0] as string)).status).toBe(404);
    expect(await titles(second.url, await createToken(second.env, 'owner@example.com'))).toEqual(['Try Minutehand']);
    await second.stop();
    expect((await serve(first.env)).output.stdout).not.toContain('/invite/');
  },
);

it("ends the owner's printed link when a command makes the first owner", async () => {
  const first = await serve();
  await runCli(['user', 'invite', 'me@example.com', '--owner'], first.env);
  expect((await fetch(/\S+\/invite\/\S+/.exec(first.output.stdout)?.[0] as string)).status).toBe(404);
  expect((await runCli(['user', 'list'], first.env)).stdout).toBe('me@example.com\towner\tnever signed in\n');
  await first.stop();
  expect((await serve(first.env)).output.stdout).not.toContain('/invite/');
});

it('names each bad setting on a line of its own', async () => {
  const bad = {
    PORT: 'http',
    PUBLIC_URL: 'example.com',
    SECRET_KEY: 'too-short',
    DATABASE_URL: 'mysql://u:hunter2@db',
    GOOGLE_CLIENT_ID: 'id',
  };
  const { code, stderr } = await runCli(['serve'], { ...storage.env, ...bad });
  expect(code).toBe(1);
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => line.split(':')[0]),
  ).toEqual(['PORT', 'PUBLIC_URL', 'DATABASE_URL', 'SECRET_KEY', 'GOOGLE_CLIENT_SECRET']);
  expect(stderr).not.toMatch(/hunter2|too-short/);
});

it('stops in one line when the key does not match, or the port is taken', async () => {
  await createToken(storage.env, 'a@example.com');
  const wrongKey = await launch({ SECRET_KEY: 'another key of more than 32 characters' });
  expect(await wrongKey.exited).toBe(1);
  expect(wrongKey.output.stderr).toMatch(/^SECRET_KEY: .*does not match the database.*\n$/);

  const { env } = await serve();
  const other = await createStorage();
  const samePort = await launch({ ...other.env, PORT: env.PORT });
  expect(await samePort.exited).toBe(1);
  expect(samePort.output.stderr).toMatch(/^PORT: .*EADDRINUSE.*\n$/);
  await other.remove();
});

it('finishes the request in hand on SIGTERM', async () => {
  const token = await createToken(storage.env, 'a@example.com');
  const server = await serve();
  const body = JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'add_task', arguments: { title: 'Late' } },
  });
  const slow = request(`${server.url}/mcp`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, expect: '100-continue' },
  });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect.poll(() => server.output.stderr).toContain('stopping');
  const [response] = await once(slow.end(body), 'response');
  expect(JSON.parse(await text(response)).result.structuredContent.task.title).toBe('Late');
  expect(await stopped).toBe(0);
});

it('writes its last log lines before it exits', async () => {
  const server = await serve();
  await server.stop();
  expect(server.output.stderr).toContain('"msg":"stopping"');
});

it.skipIf(postgresUrl)('forgets where a killed server took commands', async () => {
  await (await serve()).stop('SIGKILL');
  const file = join(storage.env.DATA_DIR as string, 'control.json');
  expect(existsSync(file)).toBe(true);
  await runCli(['user', 'list'], storage.env);
  expect(existsSync(file)).toBe(false);
});

it('runs user and token commands whether or not the server is running', async () => {
  const cli = (...args: string[]) => runCli(args, storage.env);
  const early = await cli('token', 'create', '--user', 'a@example.com', '--name', 'laptop');
  expect(early.stdout).toMatch(/^mh_pat_\S+\n$/);
  const { url, env } = await serve();
  const status = async (token: string) => (await rawRequest(url, token.trim(), 'ping')).status;
  expect(await status(early.stdout)).toBe(200);

  const limited = await cli(
    'token',
    'create',
    '--user',
    'a@example.com',
    '--scopes',
    'todos:write',
    '--read-only',
    '--days',
    '2',
  );
  const [laptop, second] = (await cli('token', 'list', '--user', 'A@example.com')).stdout
    .split('\n')
    .map((line) => line.split('\t'));
  expect([laptop?.[1], laptop?.[2], second?.[3]]).toEqual(['laptop', 'never', 'todos:read']);
  await cli('token', 'revoke', laptop?.[0] as string);
  await expect.poll(() => status(early.stdout), { timeout: 5000 }).toBe(401);
  expect((await cli('token', 'create', '--user', 'a@example.com', '--scopes', 'all')).stderr).toMatch(
    /no scope "all".*todos:read/,
  );

  const link = (await runCli(['user', 'invite', 'b@example.com'], env)).stdout.trim();
  expect((await fetch(link)).status).toBe(200);
  expect((await cli('user', 'remove', 'a@example.com')).stderr).toContain('--yes');
  await cli('user', 'remove', 'a@example.com', '--yes');
  await expect.poll(() => status(limited.stdout), { timeout: 5000 }).toBe(401);
  expect((await cli('user', 'list')).stdout).toMatch(/^b@example.com\tmember\tnever signed in\nowner@/);
});

it('loses no acknowledged write to kill -9', async () => {
  const token = await createToken(storage.env, 'a@example.com');
  const acknowledged: string[] = [];
  for (const writesBeforeKill of [5, 23, 41]) {
    const server = await serve();
    const enough = acknowledged.length + writesBeforeKill;
    const write = async (writer: number) => {
      for (let count = 0; ; count++) {
        const title = `${enough}-${writer}-${count}`;
        const answer: Data = await rawRequest(server.url, token, 'tools/call', {
          name: 'add_task',
          arguments: { title },
        })
          .then((response) => response.json())
          .catch(() => undefined);
        if (!answer) return;
        acknowledged.push(answer.result.structuredContent.task.title);
        if (acknowledged.length >= enough) server.child.kill('SIGKILL');
      }
    };
    await Promise.all([...[1, 2, 3, 4].map(write), server.exited]);
  }
  const { url } = await serve();
  const stored: Data[] = [];
  for (let cursor: string | null = ''; cursor !== null; ) {
    const answer: Data = await (
      await rawRequest(url, token, 'tools/call', { name: 'list_tasks', arguments: { cursor } })
    ).json();
    stored.push(...answer.result.structuredContent.tasks);
    cursor = answer.result.structuredContent.next_cursor ?? null;
  }
  expect(stored.map((task) => task.title)).toEqual(expect.arrayContaining(acknowledged));
  expect(stored.map((task) => task.id).sort((a, b) => a - b)).toEqual(stored.map((_task, index) => index + 1));
});

it.skipIf(postgresUrl)('refuses a second server on the embedded database', async () => {
  await serve();
  const second = await launch();
  expect(await second.exited).toBe(1);
  expect(second.output.stderr).toMatch(/^DATA_DIR: another Minutehand is using/);
});

it.skipIf(postgresUrl)('starts after a first start that was killed', async () => {
  await storage.remove();
  storage = await createStorage({ blank: true });
  const killed = await launch();
  const halfMade = join(storage.env.DATA_DIR as string, 'database.new', 'base');
  await expect.poll(() => existsSync(halfMade), { interval: 5 }).toBe(true);
  await killed.stop('SIGKILL');
  expect((await fetch(`${(await serve()).url}/readyz`)).status).toBe(200);
});
