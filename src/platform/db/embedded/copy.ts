import { constants } from 'node:fs';
import { copyFile, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';

const LOG_FOLDER = 'pg_wal';

async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === LOG_FOLDER) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    const copying = entry.isDirectory()
      ? copyFolder(source, target)
      : copyFile(source, target, constants.COPYFILE_FICLONE);
    // The log accounts for a file that is deleted meanwhile.
    await copying.catch((error) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));
  }
}

/**
 * Postgres's base backup: the files are copied while they change, and the log of that time makes the copy
 * consistent when it is opened. It refuses to open if a checkpoint has deleted some of that log.
 */
export async function copyWhileRunning(pool: pg.Pool, folder: string, copy: string): Promise<void> {
  await pool.query("select pg_backup_start('snapshot', fast => true)");
  const stop = (): Promise<pg.QueryResult> => pool.query('select labelfile from pg_backup_stop(false)');
  await copyFolder(folder, copy).catch((error) => stop().then(() => Promise.reject(error)));
  await writeFile(join(copy, 'backup_label'), (await stop()).rows[0].labelfile);
  await copyFolder(join(folder, LOG_FOLDER), join(copy, LOG_FOLDER));
}
