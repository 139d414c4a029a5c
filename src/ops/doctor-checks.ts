import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LOOPBACK_HOSTS } from '../auth/resource.ts';
import type { Config } from '../platform/config.ts';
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

export async function checkDisk({ DATA_DIR, DATABASE_URL }: Config): Promise<Finding[]> {
  if (DATABASE_URL) return [note("The data is on the Postgres server, whose disk this command can't see.")];
  let folder = DATA_DIR;
  while (!existsSync(folder)) folder = dirname(folder);
  const megabytes = Math.floor((await freeBytes(folder)) / 1e6);
  const free = `${megabytes.toLocaleString('en')} MB are free for ${DATA_DIR}.`;
  return [megabytes < LITTLE_ROOM_MB ? mend(`Only ${free} Free some space before writes are refused.`) : ok(free)];
}
