import { PGlite } from '@electric-sql/pglite';
import { DurableFs } from './durable-fs.ts';
import type { EngineOptions } from './engine.ts';

/** The operating system caches the files anyway. The default of 128 MB would be resident from the start. */
const SMALL_BUFFERS = ['-c', 'shared_buffers=16MB'];

const SETTINGS = [
  // The default, fdatasync, does nothing in WebAssembly.
  'wal_sync_method=fsync',
  // The default leaves holes, which a full disk could not fill later.
  'file_extend_method=write_zeros',
  // What a checkpoint keeps of the log for reuse.
  'min_wal_size=32MB',
  'max_wal_size=64MB',
  // Everyone waits while a table is analysed, so the sample is small.
  'default_statistics_target=20',
];

export function openPglite({ folder, task }: EngineOptions, onStderr: (line: string) => boolean): Promise<PGlite> {
  const startParams = [
    // `-F` turns fsync off.
    ...PGlite.defaultStartParams.filter((param) => param !== '-F' || task !== 'serve'),
    ...SMALL_BUFFERS,
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  if (task === 'create') return PGlite.create(folder, { startParams, initDbStartParams: SMALL_BUFFERS });
  return PGlite.create({ fs: new DurableFs(folder), startParams, onStderr });
}
