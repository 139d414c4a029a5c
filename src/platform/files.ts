import { closeSync, fsyncSync, openSync } from 'node:fs';
import { statfs } from 'node:fs/promises';

/** Forces a file, or a folder's list of names, onto the disk. */
export function syncToDisk(path: string, kind: 'file' | 'folder'): void {
  // Windows cannot open a folder, and journals its names anyway.
  if (kind === 'folder' && process.platform === 'win32') return;
  const descriptor = openSync(path, kind === 'file' ? 'r+' : 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** On the disk that holds `path`. */
export async function freeBytes(path: string): Promise<number> {
  const { bavail, bsize, blocks, files, ffree } = await statfs(path);
  // A disk that can hold no more files is as full as one with no more bytes.
  if (files > 0 && ffree === 0) return 0;
  // Some network and in-memory file systems report no size at all.
  return blocks === 0 ? Number.POSITIVE_INFINITY : bavail * bsize;
}
