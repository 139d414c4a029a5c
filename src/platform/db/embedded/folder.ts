import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { syncToDisk } from '../../files.ts';
import { packageFile } from '../../package.ts';
import { StartupError } from '../../startup-error.ts';

/** The major version of Postgres in the PGlite that package.json pins. No other opens its folders. */
export const POSTGRES_VERSION = '19';

/** An empty database, which the build writes. */
export const TEMPLATE = packageFile(`dist/empty-database-${POSTGRES_VERSION}`);
/** In the template, because npm leaves empty folders out of a package. */
export const FOLDER_LIST = 'folders.txt';

/** Creates it aside and renames, so that a first start that is killed leaves nothing half made. */
function create(folder: string): void {
  const aside = `${folder}.new`;
  rmSync(aside, { recursive: true, force: true });
  mkdirSync(aside, { mode: 0o700 });
  cpSync(TEMPLATE, aside, { recursive: true });
  for (const name of readFileSync(join(aside, FOLDER_LIST), 'utf8').split('\n'))
    mkdirSync(join(aside, name), { recursive: true });
  rmSync(join(aside, FOLDER_LIST));
  for (const entry of readdirSync(aside, { recursive: true, withFileTypes: true })) {
    syncToDisk(join(entry.parentPath, entry.name), entry.isDirectory() ? 'folder' : 'file');
  }
  syncToDisk(aside, 'folder');
  renameSync(aside, folder);
  syncToDisk(dirname(folder), 'folder');
}

export function prepareFolder(folder: string): void {
  if (!existsSync(folder)) create(folder);
  const found = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (found === POSTGRES_VERSION) return;
  throw new StartupError(
    `DATA_DIR: ${folder} was written by Postgres ${found}, and this release holds Postgres ${POSTGRES_VERSION}. Nothing was changed. ` +
      'Run `minutehand backup create FILE` with the release that wrote it, move that folder away, and run `minutehand backup restore FILE` with this one.',
  );
}
