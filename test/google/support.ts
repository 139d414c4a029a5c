import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach } from 'vitest';
import { importGoogle } from '../../src/features/google/link/import-command.ts';
import { type AppOptions, type TestApp, useApp } from '../support/app.ts';
import type { Data } from '../support/client.ts';
import { GoogleStandIn } from './stand-in/index.ts';

type UserOptions = Parameters<TestApp['newUser']>[0];

/** Gives an existing user a Google account with an empty default list, and links it. */
export async function linkAccount(app: TestApp, google: GoogleStandIn, email: string) {
  const account = google.addAccount({ email: `${randomUUID()}@gmail.com` });
  const file = Buffer.from(`REFRESH_TOKEN=${google.grants.refreshToken(account)}`);
  await importGoogle.run({ values: { user: email }, file }, app.services);
  return account;
}

/** An app with Google turned on and pointed at a stand-in that shares its clock. Each test starts without faults. */
export function useGoogle(options: AppOptions = {}) {
  const google = new GoogleStandIn();
  afterAll(() => google.stop());
  const app: TestApp = useApp(async () => ({ ...options, env: { ...(await google.listen()).env, ...options.env } }));
  google.now = () => app.clock.now().getTime();
  beforeEach(() => google.reset());

  async function linkedUser(userOptions?: UserOptions) {
    const user = await app.newUser(userOptions);
    const account = await linkAccount(app, google, user.email);
    google.requests = [];
    return { ...user, account, inbox: account.defaultList };
  }

  return { app, google, linkedUser };
}

export const titles = (result: Data): string[] => result.tasks.map((task: Data) => task.title);
