import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { verifyBearer } from '../../src/auth/bearer.ts';
import { checkPassword } from '../../src/auth/sign-in.ts';
import { createContext } from '../../src/core/context.ts';
import { searchMeetings } from '../../src/features/minutes/index.ts';
import { readConfig } from '../../src/platform/config.ts';
import { createLog } from '../../src/platform/log.ts';
import { packageFile, packageInfo } from '../../src/platform/package.ts';
import { openServices } from '../../src/services.ts';
import { PASSWORD } from '../auth/oauth-client.ts';
import { startStandIns } from '../isolation/all-probes.ts';
import { runCli } from '../support/process.ts';
import { createStorage } from '../support/storage.ts';
import { storedData } from './full-account.ts';

const folder = packageFile('test/fixtures/releases');
const releases = readdirSync(folder).flatMap((name) => /^(.*)\.backup$/.exec(name)?.[1] ?? []);

/** Fields of an earlier "download my data" that today's words differently. */
const SHOWN_OTHERWISE_NOW = ['has_own_command', 'url'];

it('has a database of this release, which scripts/write-release-fixture.ts writes', () => {
  expect(releases).toContain(packageInfo.version);
});

it.each(releases)('opens the database of release %s whole', async (release) => {
  const text = readFileSync(join(folder, `${release}.json`), 'utf8');
  const { writtenAt, account } = JSON.parse(text);
  const { data } = JSON.parse(text, (key, value) => (SHOWN_OTHERWISE_NOW.includes(key) ? undefined : value));
  const [standIns, storage, now] = [await startStandIns(), await createStorage(), new Date(writtenAt)];
  onTestFinished(async () => void (await Promise.all([standIns.stop(), storage.remove()])));
  expect((await runCli(['backup', 'restore', join(folder, `${release}.backup`)], storage.env)).stderr).toBe('');

  // No workers, since the jobs that were waiting then have long been due.
  const config = readConfig({ ...storage.env, ...standIns.env, PUBLIC_URL: account.url });
  const services = await openServices(config, await createLog('error'), { now: () => now }, 'command');
  onTestFinished(() => services.lifetime.close());
  const principal = await verifyBearer(services, account.token);
  expect(principal?.user.id).toBe(account.id);
  const results = await searchMeetings(createContext(services, principal, 'mcp'), 'keptminutes', 20);
  expect(results.map(({ id }) => id.split(':')[0])).toEqual(expect.arrayContaining(['minutes', 'note']));
  expect(await storedData({ services }, account.id, now)).toMatchObject(data);
  expect((await checkPassword(services, { email: account.email, password: PASSWORD }, { address: '' })).user.id).toBe(
    account.id,
  );
});
