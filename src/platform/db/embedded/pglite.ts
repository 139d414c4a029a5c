import { PGlite } from '@electric-sql/pglite';
import { DurableFs } from './durable-fs.ts';
import type { EngineOptions } from './engine.ts';

const SETTINGS = [
  // The operating system caches the files anyway. The default of 128 MB would be resident from the start.
  'shared_buffers=16MB',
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
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  return PGlite.create({ fs: new DurableFs(folder), startParams, onStderr });
}
