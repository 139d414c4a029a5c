// Run once for each release: keeps a database that it wrote, for test/ops/releases.test.ts to open in every later one.
import { writeFileSync } from 'node:fs';
import { writeBackup } from '../src/ops/backup.ts';
import { packageFile, packageInfo } from '../src/platform/package.ts';
import { startStandIns } from '../test/isolation/all-probes.ts';
import { createFullAccount, storedData } from '../test/ops/full-account.ts';
import { startTestApp } from '../test/support/app.ts';
import { createStorage } from '../test/support/storage.ts';

const base = packageFile(`test/fixtures/releases/${packageInfo.version}`);
const [standIns, storage] = [await startStandIns(), await createStorage({ embedded: true })];
const app = await startTestApp({ storage, env: standIns.env });
const account = await createFullAccount(app);
const writtenAt = app.clock.now();
const data = await storedData(app, account.id, writtenAt);
await writeBackup(app.services.database, `${base}.backup`);
writeFileSync(`${base}.json`, `${JSON.stringify({ writtenAt, account, data }, null, 2)}\n`);
await app.stop();
await Promise.all([standIns.stop(), storage.remove()]);
