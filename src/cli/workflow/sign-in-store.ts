import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import type { OAuthStore } from '../../features/workflows/outside/index.ts';
import { systemClock } from '../../platform/clock.ts';
import { createSecrets, hashToken, randomToken, type Secrets } from '../../platform/secrets.ts';

const folders = envPaths('minutehand', { suffix: '' });

function writePrivately(file: string, text: string, flag: 'w' | 'wx'): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, text, { mode: 0o600, flag });
}

/** The key stays with the user's settings, so that a copied or committed store opens for nobody else. */
function usersSecrets(): Secrets {
  const file = join(folders.config, 'sign-ins.key');
  if (!existsSync(file)) writePrivately(file, randomToken(), 'wx');
  return createSecrets(readFileSync(file, 'utf8'), systemClock);
}

/** One encrypted file for each server URL, which is also sealed inside it. */
export function signInStore(serverUrl: string, folder = join(folders.data, 'sign-ins')): OAuthStore {
  const binding = `sign-in:${new URL(serverUrl).href}`;
  const file = join(folder, `${Buffer.from(hashToken(binding), 'base64url').toString('hex')}.jwe`);
  return {
    load: async () => {
      if (!existsSync(file)) return undefined;
      // A file from another user or for another URL is as good as none.
      return usersSecrets()
        .decrypt(binding, readFileSync(file, 'utf8'))
        .then(JSON.parse, () => undefined);
    },
    save: async (record) => {
      const aside = `${file}.${randomToken()}`;
      writePrivately(aside, await usersSecrets().encrypt(binding, JSON.stringify(record)), 'w');
      renameSync(aside, file);
    },
  };
}
