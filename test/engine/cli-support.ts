import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';

/** An empty folder that is also the home of the commands run in it. With no PATH, no browser can be opened. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'minutehand-workflow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    write: (name, content) =>
      writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content)),
    async cli(args: string[], { input = '', onStderr = (_: string) => {}, home = folder } = {}) {
      const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), ...args], {
        cwd: folder,
        env: { HOME: home, PATH: folder },
      });
      child.stdin.end(input);
      const output = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr'] as const) {
        child[name].setEncoding('utf8').on('data', (chunk) => {
          output[name] += chunk;
          if (name === 'stderr') onStderr(chunk);
        });
      }
      const [code] = await once(child, 'close');
      return {
        code,
        ...output,
        actions: () =>
          output.stdout
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line)),
      };
    },
  };
}
