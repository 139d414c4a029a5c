import { constants, existsSync, statSync } from 'node:fs';
import { access } from 'node:fs/promises';
import { dirname } from 'node:path';
import { LOOPBACK_HOSTS } from '../auth/resource.ts';
import type { Config } from '../platform/config.ts';
import { RESERVE_BYTES } from '../platform/db/embedded/upkeep.ts';
import { freeBytes } from '../platform/files.ts';
import { keyFile } from '../platform/keys.ts';

export interface Finding {
  /** `mend` fails the command. */
  level: 'ok' | 'note' | 'mend';
  text: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const note = (text: string): Finding => ({ level: 'note', text });
export const mend = (text: string): Finding => ({ level: 'mend', text });

const LITTLE_ROOM_MB = 500;
const RECOMMENDED_NODE = 22;

export const isLocal = (url: string): boolean => LOOPBACK_HOSTS.includes(new URL(url).hostname);

export function checkSettings({ PUBLIC_URL, HOST, SECRET_KEY, DATA_DIR }: Config): Finding[] {
  const file = keyFile(DATA_DIR);
  const hasKeyFile = !SECRET_KEY && existsSync(file);
  const listensWidely = ![...LOOPBACK_HOSTS, '::1'].includes(HOST);
  return [
    ok('All are valid.'),
    Number.parseInt(process.versions.node, 10) < RECOMMENDED_NODE &&
      note(`Node ${process.versions.node} works, but some libraries warn about it. Node 24 is recommended.`),
    !isLocal(PUBLIC_URL) &&
      PUBLIC_URL.startsWith('http:') &&
      mend('PUBLIC_URL is plain HTTP, so passwords and tokens travel unencrypted. Put an HTTPS proxy in front.'),
    isLocal(PUBLIC_URL) &&
      listensWidely &&
      note(`The server listens on ${HOST}, but its links say ${PUBLIC_URL}. Set PUBLIC_URL if others use it.`),
    hasKeyFile && note(`The key is ${file}. Keep a copy of it apart from your backups.`),
    hasKeyFile &&
      process.platform !== 'win32' &&
      (statSync(file).mode & 0o077) !== 0 &&
      mend(`Other accounts can read the key. Run: chmod 600 ${file}`),
  ].filter((finding) => finding !== false);
}

async function takesFiles(folder: string): Promise<boolean> {
  const isWritable = access(folder, constants.W_OK | constants.X_OK).then(
    () => true,
    () => false,
  );
  return statSync(folder).isDirectory() && isWritable;
}

export async function checkDisk({ DATA_DIR, DATABASE_URL, SECRET_KEY }: Config): Promise<Finding[]> {
  let folder = DATA_DIR;
  while (!existsSync(folder)) folder = dirname(folder);
  const writesThere = !DATABASE_URL || !(SECRET_KEY || existsSync(keyFile(DATA_DIR)));
  if (writesThere && !(await takesFiles(folder)))
    return [mend(`${folder} is no folder that this account can write to. Change its owner, or set another DATA_DIR.`)];
  if (DATABASE_URL) return [note("The data is on the Postgres server, whose disk this command can't see.")];
  const megabytes = Math.floor((await freeBytes(folder)) / 1e6);
  const free = `${megabytes.toLocaleString('en')} MB are free for ${DATA_DIR}.`;
  if (megabytes >= LITTLE_ROOM_MB) return [ok(free)];
  return [mend(`Only ${free} Free some space: under ${RESERVE_BYTES / 2 ** 20} MB, the server refuses writes.`)];
}
