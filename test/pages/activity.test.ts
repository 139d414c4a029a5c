import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { removeUser } from '../../src/auth/people.ts';
import { cleanUp } from '../../src/core/clean-up.ts';
import { invoke } from '../../src/core/invoke.ts';
import { recentActivity, updateSettings } from '../../src/features/account/index.ts';
import { DAY } from '../../src/platform/clock.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import { type TestUser, useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';

const app = useApp({ now: '2027-03-01T09:00:00Z' });
const stored = (user: TestUser) => queryRows(app.services.db, sql`select * from activity where user_id = ${user.id}`);
const activityOf = async (user: TestUser) =>
  (await recentActivity(await user.webContext())).map(({ tool, outcome, calls }) => `${tool} ${outcome} ${calls}`);

it('counts calls by tool and outcome across batches, without their content', async () => {
  const user = await app.newUser();
  await user.call('add_task', { title: 'confidential' });
  expect(await activityOf(user)).toEqual(['add_task ok 1']);
  await Promise.all([1, 2].map((number) => user.call('add_task', { title: `confidential ${number}` })));
  await user.fail('update_settings', { timezone: 'confidential' });
  await invoke(updateSettings, {}, await user.webContext());
  expect(await activityOf(user)).toEqual(['update_settings invalid_timezone 1', 'add_task ok 3']);
  expect(JSON.stringify(await stored(user))).not.toContain('confidential');
  const { html } = await (await signedInVisitor(app, user)).get('/settings/activity');
  expect(html).toMatch(/test<\/strong>\s+called <code>add_task<\/code> 3 times/);
});

it('stores counts unasked, and at shutdown', async () => {
  const user = await app.newUser();
  await user.call('list_tasks');
  await expect.poll(() => stored(user)).toHaveLength(1);
  await user.call('list_tasks');
  await app.restart();
  expect(await stored(user)).toMatchObject([{ tool: 'list_tasks', calls: 2 }]);
});

it("keeps others' counts when a user is deleted before their batch is written", async () => {
  const [leaver, stayer] = [await app.newUser(), await app.newUser()];
  await Promise.all([leaver.call('list_tasks'), stayer.call('list_tasks')]);
  await removeUser(app.services, (await leaver.webContext()).user);
  expect(await activityOf(stayer)).toEqual(['list_tasks ok 1']);
  expect(await stored(leaver)).toEqual([]);
});

it('forgets after 30 days', async () => {
  const user = await app.newUser();
  await user.call('list_tasks');
  await app.advance(2 * DAY);
  await user.call('update_settings');
  expect(await activityOf(user)).toHaveLength(2);
  await app.advance(29 * DAY);
  await cleanUp(app.services);
  expect(await activityOf(user)).toEqual(['update_settings ok 1']);
});
