import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import type { PGlite } from '@electric-sql/pglite';
import { describe, expect, it, vi } from 'vitest';
import { upkeep } from '../../src/platform/db/embedded.ts';
import { useApp } from '../support/app.ts';
import { postgresUrl } from '../support/storage.ts';

describe.skipIf(postgresUrl)('the embedded database', () => {
  const app = useApp();

  it('reaches the disk before a write is acknowledged', async () => {
    const user = await app.newUser();
    const fsync = vi.spyOn(fs, 'fsyncSync');
    syncBuiltinESMExports();
    for (const title of ['a', 'b', 'c']) {
      fsync.mockClear();
      await user.call('add_task', { title });
      expect(fsync).toHaveBeenCalled();
    }
    fsync.mockRestore();
    syncBuiltinESMExports();
  });

  it('gives back the space of deleted rows', async () => {
    const client = (app.services.db as unknown as { $client: PGlite }).$client;
    const size = async () =>
      (await client.query<{ size: number }>("select pg_relation_size('rate_counters')::int as size")).rows[0]
        ?.size as number;
    await client.exec(
      'insert into rate_counters select n, 1, now() from generate_series(1, 20000) n; delete from rate_counters',
    );
    const bloated = await size();
    await upkeep(client);
    expect(await size()).toBeLessThan(bloated / 10);
  });
});
