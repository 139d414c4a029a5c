import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { postgresUrl } from './storage.ts';

/** Initialising an embedded database takes seconds, and copying one does not. */
async function emptyEmbeddedDatabase() {
  const { packages } = createRequire(import.meta.url)('../../package-lock.json');
  const folder = join('node_modules/.cache', `pglite-${packages['node_modules/@electric-sql/pglite'].version}`);
  if (!existsSync(folder)) {
    const aside = `${folder}.${process.pid}`;
    mkdirSync(aside, { recursive: true });
    await (await PGlite.create(aside)).close();
    renameSync(aside, folder);
  }
  return folder;
}

export default async function setup() {
  // Tests of the command line and of worker threads run the compiled files.
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'inherit' });
  if (!postgresUrl) process.env.TEST_TEMPLATE_DIR = await emptyEmbeddedDatabase();
}
