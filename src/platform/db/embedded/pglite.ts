import { setFlagsFromString } from 'node:v8';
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

/**
 * V8's optimising compiler would keep 70 MB to make warm queries a fifth faster. A module keeps the choice that it
 * was compiled under, so the WebAssembly that runs users' scripts is still optimised.
 */
async function withoutOptimiser<Result>(compile: () => Promise<Result>): Promise<Result> {
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
  try {
    return await compile();
  } finally {
    setFlagsFromString('--wasm-dynamic-tiering');
  }
}

export function openPglite({ folder, task }: EngineOptions, onStderr: (line: string) => boolean): Promise<PGlite> {
  const startParams = [
    // `-F` turns fsync off.
    ...PGlite.defaultStartParams.filter((param) => param !== '-F' || task !== 'serve'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ];
  return withoutOptimiser(() => PGlite.create({ fs: new DurableFs(folder), startParams, onStderr }));
}
