import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../src/platform/package.ts';
import { onPostgres } from '../../test/support/storage.ts';

/** A throwaway server, so that one which TEST_DATABASE_URL names is never restarted. */
export async function startOwnPostgres() {
  const script = ['bash', '-c', 'echo "$TEST_DATABASE_URL"; cat'];
  const holder = spawn(packageFile('scripts/with-postgres'), script, { stdio: ['pipe', 'pipe', 'inherit'] });
  const url = String(await once(holder.stdout, 'data')).trim();
  const [{ data_directory: data }] = await onPostgres('show data_directory', url);
  const bin = dirname(readFileSync(join(data, 'postmaster.opts'), 'utf8').split(' ')[0]);
  const { uid, gid } = statSync(data);
  return {
    url,
    /** `immediate` skips the checkpoint, so the server comes back through crash recovery. */
    async restart(mode: 'fast' | 'immediate') {
      const args = ['restart', '-w', '-D', data, '-m', mode, '-l', join(data, 'restart.log')];
      await promisify(execFile)(join(bin, 'pg_ctl'), args, { uid, gid, cwd: data });
    },
    async stop() {
      holder.stdin.end();
      await once(holder, 'close');
    },
  };
}
