import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, it, onTestFinished } from 'vitest';
import { verifyBearer } from '../../src/auth/bearer.ts';
import { checkPassword } from '../../src/auth/sign-in.ts';
import { readConfig } from '../../src/platform/config.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import { createLog } from '../../src/platform/log.ts';
import { packageFile, packageInfo } from '../../src/platform/package.ts';
import { openServices } from '../../src/services.ts';
import { PASSWORD } from '../auth/oauth-client.ts';
import { startStandIns } from '../isolation/all-probes.ts';
import { runCli } from '../support/process.ts';
import { createStorage, postgresUrl } from '../support/storage.ts';
import { storedData } from './full-account.ts';

const folder = packageFile('test/fixtures/releases');
const releases = readdirSync(folder).flatMap((name) => /^(.*)\.backup$/.exec(name)?.[1] ?? []);

it('has a database of this release, which scripts/write-release-fixture.ts writes', () => {
  expect(releases).toContain(packageInfo.version);
});

it.each(releases)('opens the database of release %s whole', async (release) => {
  const { writtenAt, embedded, account, data } = JSON.parse(readFileSync(join(folder, `${release}.json`), 'utf8'));
  const [standIns, storage, now] = [await startStandIns(), await createStorage({ blank: true }), new Date(writtenAt)];
  onTestFinished(async () => void (await Promise.all([standIns.stop(), storage.remove()])));
  expect((await runCli(['backup', 'restore', join(folder, `${release}.backup`)], storage.env)).stderr).toBe('');

  // No workers, since the jobs that were waiting then have long been due.
  const config = readConfig({ ...storage.env, ...standIns.env, PUBLIC_URL: account.url });
  const services = await openServices(config, await createLog('error'), { now: () => now }, 'command');
  onTestFinished(() => services.lifetime.close());
  expect(await storedData({ services }, account.id, now)).toMatchObject(data);
  expect((await verifyBearer(services, account.token))?.user.id).toBe(account.id);
  expect((await checkPassword(services, { email: account.email, password: PASSWORD }, { address: '' })).user.id).toBe(
    account.id,
  );

  // The embedded database's folder opens only under the major version that made it.
  const version = sql`select current_setting('server_version_num')::int / 10000 as major`;
  if (!postgresUrl) expect(await queryRows(services.db, version)).toEqual([embedded]);
});
