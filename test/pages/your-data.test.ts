import { sql } from 'drizzle-orm';
import { beforeAll, expect, it } from 'vitest';
import { hashPassword, storePassword } from '../../src/auth/passwords.ts';
import { updateUser } from '../../src/core/users.ts';
import { setTimerSettings } from '../../src/features/timers/index.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import { PASSWORD } from '../auth/oauth-client.ts';
import { useGoogle } from '../google/support.ts';
import { onPage } from '../notifications/support.ts';
import { signedInVisitor, type Visitor } from '../support/visitor.ts';
import { chain, outside, run, storeConnection } from '../workflows/support.ts';
import { furnish, TOUR_TIME } from './tour.ts';

const { app, google } = useGoogle({ now: TOUR_TIME });
let user: { id: string; email: string };
let visitor: Visitor;

beforeAll(async () => {
  ({ user } = await furnish(app, google));
  await storePassword(app.services, user.id, await hashPassword(PASSWORD));
  visitor = await signedInVisitor(app, user);
  await visitor.get('/settings/data');
});

async function tablesWithRowsOf(userId: string) {
  const { db } = app.services;
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select table_name as name from information_schema.tables where table_schema = 'public'`,
  );
  const found: string[] = [];
  for (const { name } of tables) {
    const rows = await queryRows(db, sql`select from ${sql.identifier(name)} t where t::text like ${`%${userId}%`}`);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

it("downloads what each feature holds, with no secret and nothing of anyone else's", async () => {
  await (await app.newUser()).call('add_task', { title: 'Of a stranger' });
  const { html, headers } = await visitor.post('/settings/data/download');
  expect(headers.get('content-disposition')).toMatch(/^attachment;.*minutehand-2026-03-10\.json/);
  const data = JSON.parse(html);
  const expected = {
    account: ['mina@example.com', 'Europe/London', 'preview_save_minutes'],
    todos: ['Ask for twelve spaces.', 'Renew the domain'],
    minutes: ['Three things today', 'The total budget is $9,000.'],
    timers: ['Exporting the print files'],
    notifications: ['All 214 prices match.', 'Studio chat'],
    workflows: ['Any action items?', 'Invoice chaser', 'Stock'],
    tokens: ['Wall display'],
    clients: ['Assistant'],
  };
  for (const [part, texts] of Object.entries(expected))
    for (const text of texts) expect(JSON.stringify(data[part]), part).toContain(text);
  expect(html).not.toMatch(/Of a stranger|mh_pat_|scrypt|no-such-hook|token_?hash|encrypted/i);
});

it("downloads runs' inputs, restorable todos and the timer command, but not a connection's secret path", async () => {
  const person = await app.newUser();
  const url = `${google.env.GOOGLE_BASE_URL}/mcp/key-in-the-path`;
  await storeConnection(await person.webContext(), 'Tracker', url);
  await onPage(person, setTimerSettings, { command: 'say finished' });
  await person.call('delete_task', { task_id: (await person.call('add_task', { title: 'Binned' })).task.id });
  await person.call('save_workflow', { workflow: chain([outside(url, 'any')]) });
  await run(person, { id: 'test', data: { ticket: 41 }, dry_run: true });
  const browser = await signedInVisitor(app, person);
  await browser.get('/settings/data');
  const { html } = await browser.post('/settings/data/download');
  expect(JSON.parse(html)).toMatchObject({
    todos: [{ title: 'Binned', deleted_at: expect.any(String) }],
    timers: { command: 'say finished' },
    workflows: { runs: [{ input: { ticket: 41 } }], connections: [{ name: 'Tracker' }] },
  });
  expect(html).not.toContain('key-in-the-path');
});

it('deletes every row of the account, once address and password are given and another owner remains', async () => {
  const deleteWith = (email: string, current: string) => visitor.post('/settings/data/delete', { email, current });
  await visitor.get('/settings/data');
  expect((await deleteWith('other@example.com', PASSWORD)).html).toContain('That is not your address');
  expect((await deleteWith(user.email, 'a guess')).html).toContain('The current password is wrong');
  expect((await deleteWith(user.email, PASSWORD)).html).toContain('The only owner cannot be removed');
  expect((await tablesWithRowsOf(user.id)).length).toBeGreaterThan(12);

  await updateUser(app.services, (await app.newUser()).id, { isOwner: true });
  expect((await deleteWith(user.email, PASSWORD)).html).toContain('Your account and all its data are deleted');
  // A rate counter holds an id and a number, and goes when its window ends.
  expect((await tablesWithRowsOf(user.id)).filter((table) => table !== 'rate_counters')).toEqual([]);
});
