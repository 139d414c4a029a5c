import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs on PATH. Tests skip without it, except in CI, where that is a failure. */
export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found && process.env.CI) throw new Error(`CI needs ${names[0]} on PATH`);
  return found;
}
