import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { prepareFolder } from '../../src/platform/db/embedded/folder.ts';
import { openPglite } from '../../src/platform/db/embedded/pglite.ts';
import { createStorage } from '../support/storage.ts';

// It guards our one reach into PGlite, which adds fsync to its file system.
it('puts each commit of the embedded database on the disk', async () => {
  const storage = await createStorage({ embedded: true });
  onTestFinished(storage.remove);
  const folder = join(storage.env.DATA_DIR as string, 'database');
  prepareFolder(folder);
  const database = await openPglite({ folder, task: 'serve' }, () => true);
  const fsync = vi.spyOn(fs, 'fsyncSync');
  syncBuiltinESMExports();
  for (const name of ['a', 'b', 'c']) {
    fsync.mockClear();
    await database.exec(`create table ${name} ()`);
    expect(fsync).toHaveBeenCalled();
  }
  fsync.mockRestore();
  syncBuiltinESMExports();
  await database.close();
});
