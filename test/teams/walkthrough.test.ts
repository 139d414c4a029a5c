import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/platform/package.ts';
import { startServer } from '../support/process.ts';
import { findProgram } from '../support/programs.ts';
import { createStorage } from '../support/storage.ts';

const page = readFileSync(packageFile('docs/walkthrough.md'), 'utf8');
const blocks = (language: string) =>
  [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)].flatMap(([, kind, text]) => (kind === language ? text : [])).join('');

const canRun = findProgram('bash') && findProgram('curl');

test.skipIf(!canRun)("the walk-through's commands print what it shows", { timeout: 180_000 }, async () => {
  const [storage, cwd] = [await createStorage(), mkdtempSync(join(tmpdir(), 'walkthrough-'))];
  const server = await startServer(storage.env);
  onTestFinished(async () => {
    await server.stop();
    await storage.remove();
    rmSync(cwd, { recursive: true });
  });
  symlinkSync(packageFile('assets'), join(cwd, 'assets'));
  const script = `set -euo pipefail
    npx() { shift; node "${packageFile('dist/cli/main.js')}" "$@"; }
    ${blocks('sh').replaceAll('http://localhost:3000', server.url)}`;
  const { stdout } = await promisify(execFile)('bash', ['-c', script], {
    cwd,
    env: { PATH: process.env.PATH, ...server.env },
  });
  expect(stdout.slice(stdout.indexOf('Mina Okafor'))).toBe(blocks('text'));
});
