import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { StartupError } from '../startup-error.ts';

export class DataDirBusyError extends StartupError {
  constructor(dataDir: string) {
    super(`DATA_DIR: another Minutehand is using ${dataDir}. Stop it, or set DATABASE_URL to run several.`);
  }
}

/** Says where the lock's holder takes the operator's commands. */
export const controlFile = (dataDir: string): string => join(dataDir, 'control.json');

/** Takes a lock that the operating system releases however the process ends. Returns the way to release it. */
export function lockDataDir(dataDir: string): () => void {
  let descriptor: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    descriptor = openSync(join(dataDir, 'database.lock'), 'a+', 0o600);
  } catch (error) {
    throw new StartupError(`DATA_DIR: cannot write to ${dataDir} (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new DataDirBusyError(dataDir);
  }
  // One left by a crash names a port that any program may have taken since.
  rmSync(controlFile(dataDir), { force: true });
  return () => closeSync(descriptor);
}
