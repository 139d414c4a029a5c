import { readFileSync } from 'node:fs';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { AppError } from '../core/errors.ts';
import { packageInfo } from '../platform/package.ts';
import { readData, readWorkflow } from './workflow/files.ts';

interface Options {
  server: string;
  schedule?: string;
  events?: string;
  publish?: boolean;
  run?: boolean;
  dryRun?: boolean;
  data?: string;
}

interface Saved {
  warnings: string[];
  saved: { id: string; version: number; url: string };
}

async function connect(server: string): Promise<Client> {
  // Not an option, because other users of a machine can read a command line.
  const token = process.env.MINUTEHAND_TOKEN?.trim();
  if (!token) {
    throw new AppError('token_needed', 'MINUTEHAND_TOKEN is not set.', {
      fix: 'Create a token under Settings, Tokens, or with `minutehand token create --user EMAIL`.',
    });
  }
  const client = new Client(
    { name: packageInfo.name, version: packageInfo.version },
    { versionNegotiation: { mode: 'auto' } },
  );
  try {
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', server), { requestInit }));
    return client;
  } catch (error) {
    throw new AppError('unreachable', `Cannot connect to ${server}: ${(error as Error).message}.`, {
      fix: 'Check --server and MINUTEHAND_TOKEN.',
    });
  }
}

async function call<Output>(client: Client, name: string, args: Record<string, unknown>): Promise<Output> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: args }).catch((error) => {
    throw new AppError('unreachable', `${name} got no answer: ${error.message}.`);
  });
  if (isError) throw new AppError('refused', content[0]?.type === 'text' ? content[0].text : `${name} failed.`);
  return structuredContent as Output;
}

/** Follows the run until it ends, or waits for a person or a later time. */
async function runThere(client: Client, request: Record<string, unknown>): Promise<void> {
  let run = await call<{ run_id: string; status: string }>(client, 'run_workflow', request);
  while (run.status === 'running') run = await call(client, 'get_run', { run_id: run.run_id, wait_seconds: 20 });
  console.log(JSON.stringify(run, null, 2));
  if (run.status === 'failed' || run.status === 'cancelled') process.exitCode = 1;
}

export async function push(
  path: string,
  { server, schedule, events, publish, run, dryRun, data }: Options,
): Promise<void> {
  await readWorkflow(path, false);
  if (data && !run && !dryRun) throw new AppError('invalid_argument', '--data needs --run or --dry-run.');
  const input = data === undefined ? {} : readData(data);
  const client = await connect(server);
  try {
    const { saved, warnings } = await call<Saved>(client, 'save_workflow', {
      workflow: { $text: readFileSync(path, 'utf8') },
      events: events?.split(/[\s,]+/).filter((name) => name && name !== 'none'),
      schedule,
      publish,
    });
    for (const warning of warnings) console.error(warning);
    console.error(`Saved ${saved.id} as version ${saved.version}: ${saved.url}`);
    if (run || dryRun) await runThere(client, { id: saved.id, data: input, dry_run: dryRun });
  } finally {
    await client.close();
  }
}
