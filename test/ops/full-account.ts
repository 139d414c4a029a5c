import { createContext, fullAccess } from '../../src/core/context.ts';
import { findUser, type User } from '../../src/core/users.ts';
import { obtainTokens, userWithPassword } from '../auth/oauth-client.ts';
import { probes } from '../isolation/all-probes.ts';
import type { TestApp } from '../support/app.ts';
import { exportedBy } from '../support/exported.ts';

/** A user with a password, a connected client and data in every feature. */
export async function createFullAccount(app: TestApp) {
  const [owner, stranger] = [await userWithPassword(app), await app.newUser()];
  for (const [name, probe] of probes) await probe.seed({ app, owner, stranger, marker: `kept${name}` });
  await owner.call('add_task', {
    title: 'Prüfung 明日 "quoted", \\ (and) {more}\ton',
    notes: 'two\nlines',
    tags: ['a,b'],
    repeat: 'every month',
  });
  await owner.call('notify', { status: 'done', message: 'Sent after the move', at: 'in 3 hours' });
  const { client_id, refresh_token } = await obtainTokens(app.url, owner.visitor);
  return { url: app.url, id: owner.id, email: owner.email, token: owner.token, client_id, refresh_token };
}

/** What "download my data" gives for each feature at a fixed time, since running timers show their age. */
export async function storedData({ services }: Pick<TestApp, 'services'>, userId: string, at: Date) {
  const ctx = createContext(
    { ...services, clock: { now: () => at } },
    fullAccess((await findUser(services, userId)) as User, 'browser'),
    'web',
  );
  const data: Record<string, unknown> = {};
  for (const feature of services.catalog.features)
    if (feature.exportData) data[feature.name] = await exportedBy(feature, ctx);
  return data;
}
