import { fsyncSync } from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncToDisk } from '../../files.ts';

interface EmscriptenStream {
  /** Node's descriptor. Folders have none. */
  nfd?: number;
  node: unknown;
}

interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: EmscriptenStream) => number };
  realPath(node: unknown): string;
}

function addFsync(module: unknown): void {
  const files = (module as { NODEFS: EmscriptenNodeFs }).NODEFS;
  files.stream_ops.fsync = (stream) => {
    if (stream.nfd === undefined) syncToDisk(files.realPath(stream.node), 'folder');
    else fsyncSync(stream.nfd);
    return 0;
  };
}

/** PGlite's file system ignores `fsync`, so a power cut could corrupt the database. This one passes it on. */
export class DurableFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}
