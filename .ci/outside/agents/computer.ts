import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runProgram } from '../support.ts';

export const PROJECT = 'harbour-app';

/** A program and its arguments, or a shell command that needs a terminal. */
export type Command = string[] | { inTerminal: string };

const terminalArguments = (command: string) => ['-qec', `stty cols 120 rows 40; exec ${command}`, '/dev/null'];

async function startRefusingProxy() {
  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on('connect', (_request, socket) => socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

/** Where an agent runs: a scratch home folder, none of our environment, and a proxy that lets nothing out. */
export async function createComputer() {
  const installed = process.env.AGENTS_DIR;
  if (!installed) throw new Error('AGENTS_DIR is not set. Run .ci/outside-checks, which installs the agents there.');
  const home = mkdtempSync(join(tmpdir(), 'minutehand-agent-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  function write(path: string, content: string | object, mode?: number) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content), { mode });
  }
  write(`${PROJECT}/README.md`, 'A project.\n');
  // The check plays the person's browser itself.
  write('bin/xdg-open', '#!/bin/sh\n', 0o755);

  const proxy = await startRefusingProxy();
  const proxying = { http_proxy: proxy, https_proxy: proxy, all_proxy: proxy, no_proxy: '127.0.0.1,localhost' };
  const env: Record<string, string> = {
    HOME: home,
    PATH: [join(home, 'bin'), join(installed, 'node_modules/.bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(
      ':',
    ),
    DO_NOT_TRACK: '1',
  };
  for (const [name, value] of Object.entries(proxying)) env[name] = env[name.toUpperCase()] = value;

  const cwd = join(home, PROJECT);
  return {
    home,
    cwd,
    env,
    write,
    run(command: Command, onOutput?: (soFar: string) => void) {
      if (Array.isArray(command)) return runProgram(command[0], command.slice(1), { env, cwd }, onOutput);
      return runProgram('script', terminalArguments(command.inTerminal), { env, cwd, stdio: 'pipe' }, onOutput);
    },
    /** Leaves it open until the test ends. */
    open(command: string) {
      const child = spawn('script', terminalArguments(command), { env: { ...env, TERM: 'xterm' }, cwd });
      // Codex waits to be told where the cursor is.
      child.stdout.on('data', (text) => text.includes('\x1b[6n') && child.stdin.write('\x1b[1;1R'));
      const closed = once(child, 'close');
      onTestFinished(async () => {
        child.kill();
        await closed;
      });
    },
  };
}

export type Computer = Awaited<ReturnType<typeof createComputer>>;
