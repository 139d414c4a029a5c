import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { syncToDisk } from '../../files.ts';
import { StartupError } from '../../startup-error.ts';
import { Engine } from './engine.ts';

/** The major version of Postgres in the PGlite that package.json pins. No other opens its folders. */
export const POSTGRES_VERSION = '19';

/** Creates it aside and renames, so that a first start that is killed leaves nothing half made. */
async function create(folder: string): Promise<void> {
  const aside = `${folder}.new`;
  rmSync(aside, { recursive: true, force: true });
  mkdirSync(aside, { mode: 0o700 });
  // A thread of its own, whose memory goes with it.
  const engine = new Engine({ folder: aside, task: 'create' });
  await engine.ready;
  await engine.close();
  for (const entry of readdirSync(aside, { recursive: true, withFileTypes: true })) {
    syncToDisk(join(entry.parentPath, entry.name), entry.isDirectory() ? 'folder' : 'file');
  }
  syncToDisk(aside, 'folder');
  renameSync(aside, folder);
  syncToDisk(dirname(folder), 'folder');
}

export async function prepareFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) await create(folder);
  const found = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (found === POSTGRES_VERSION) return;
  throw new StartupError(
    `DATA_DIR: ${folder} was written by Postgres ${found}, and this release holds Postgres ${POSTGRES_VERSION}. Nothing was changed. ` +
      'Run `minutehand backup create FILE` with the release that wrote it, move that folder away, and run `minutehand backup restore FILE` with this one.',
  );
}
