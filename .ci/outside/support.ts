import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { GoogleStandIn } from '../../test/google/stand-in/index.ts';
import { createToken, startServer } from '../../test/support/process.ts';
import { createStorage } from '../../test/support/storage.ts';

export const EMAIL = 'checker@example.com';

const NO_WAY_OUT = join(import.meta.dirname, 'no-way-out.mjs');

export const toolPath = (name: string) => join(import.meta.dirname, 'tools/node_modules/.bin', name);

/** Resolves to what it printed. `onOutput` gets all that a stream has held so far. */
export async function runProgram(
  program: string,
  args: string[],
  options: SpawnOptions,
  onOutput = (_soFar: string) => {},
) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, timeout: 170_000 });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
      onOutput(output[stream]);
    });
  }
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${program} ended with ${code}:\n${output.stdout}\n${output.stderr}`);
  return output;
}

/** A real server process with Google on, so that every tool is listed. */
export function useServer() {
  const server = { url: '', token: '', env: {} as Record<string, string>, toolEnv: {} as Record<string, string> };
  let stop: () => Promise<void>;
  beforeAll(async () => {
    const [storage, google] = [await createStorage(), await new GoogleStandIn().listen()];
    const running = await startServer({ ...storage.env, ...google.env }, ['--import', NO_WAY_OUT]);
    stop = async () => {
      await Promise.all([running.stop(), google.stop()]);
      await storage.remove();
    };
    Object.assign(server, {
      url: running.url,
      env: running.env,
      token: await createToken(running.env, EMAIL),
      // The tools keep their files out of the real home folder and keychain.
      toolEnv: { PATH: process.env.PATH, HOME: storage.env.DATA_DIR, MCP_INSPECTOR_SECRET_STORE: 'memory' },
    });
  });
  afterAll(() => stop?.());

  const run = (tool: string, args: string[], onOutput?: (soFar: string) => void) =>
    runProgram(toolPath(tool), args, { env: server.toolEnv, cwd: server.toolEnv.HOME }, onOutput);

  return Object.assign(server, { run });
}
