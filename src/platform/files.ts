import { closeSync, fsyncSync, openSync } from 'node:fs';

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
