import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ERAS } from '../../test/support/client.ts';
import { toolPath, useServer } from './support.ts';

const server = useServer();

describe.each(ERAS)('the Inspector in the %s era', (era) => {
  const inspect = (...args: string[]) =>
    server.run('mcp-inspector', [
      ...['--cli', `${server.url}/mcp`, '--transport', 'http', '--protocol-era', era],
      ...['--header', `Authorization: Bearer ${server.token}`, '--method', ...args],
    ]);

  it('warns of nothing in the schemas but results that may be null', async () => {
    const { stdout, stderr } = await inspect('tools/list', '--strict');
    expect(JSON.parse(stdout).tools.map(({ name }) => name)).toContain('google_task_list');
    // Its warnings do not change the exit code.
    const warnings = stderr.split(/^Warning: /m).slice(1);
    expect(
      warnings.filter((text) => !/Path: outputSchema.*\n.*`type` is an array \(\["\w+","null"]/.test(text)),
    ).toEqual([]);
  });

  it('adds a task, reads it as a resource, and gets a prompt', async () => {
    const added = await inspect('tools/call', '--tool-name', 'add_task', '--tool-arg', `title=Inspected ${era}`);
    const uri = `minutehand://tasks/${JSON.parse(added.stdout).structuredContent.task.id}`;
    expect((await inspect('resources/read', '--uri', uri)).stdout).toContain(`Inspected ${era}`);
    expect(JSON.parse((await inspect('prompts/get', '--prompt-name', 'plan_the_day')).stdout).messages).toHaveLength(1);
  });
});

it('serves a stdio client through mcp-remote', async () => {
  const client = new Client({ name: 'stdio', version: '1' });
  const args = [`${server.url}/mcp`, '--allow-http', '--header', `Authorization: Bearer ${server.token}`];
  onTestFinished(() => client.close());
  await client.connect(
    new StdioClientTransport({ command: toolPath('mcp-remote'), args, env: server.toolEnv, stderr: 'ignore' }),
  );
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('add_task');
  await client.callTool({ name: 'add_task', arguments: { title: 'Bridged' } });
  const listed = await client.callTool({ name: 'list_tasks', arguments: { query: 'Bridged' } });
  expect(listed.structuredContent).toMatchObject({ tasks: [{ title: 'Bridged' }] });
});
