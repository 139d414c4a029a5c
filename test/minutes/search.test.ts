import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchesTerms, searchTerms } from '../../src/core/search/terms.ts';
import { useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { newTeam } from '../teams/support.ts';
import { save } from './support.ts';

const app = useApp({ env: { RATE_LIMIT_PER_MINUTE: '0' } });

const minutesOf = (title, date, summary, decision) =>
  `# ${title}\n## Date\n${date}\n## Attendees\nMina, Tom\n## Summary\n${summary}\n## Decisions\n- ${decision}\n## Action items\nNone\n## Open questions\nNone\n`;

async function meet(user, title, date, text, ...minutes) {
  const { note_id } = await user.call('add_note', { title, date, text });
  if (minutes.length > 0) await save(user, note_id, minutesOf(title, date, minutes[0], minutes[1]));
  return note_id;
}

const launch = (user) =>
  meet(
    user,
    'Launch',
    '2026-03-02',
    'Mina: The kiln is cold.\nTom: We agreed that the venue budget is $42,000.\nMina: I merged PR #625 on the\nMina: way here. Die Prüfung, 会議.',
    'Money matters.',
    'The venue budget is $42,000. [L2]',
  );

const results = async (user, query) => (await user.call('search', { query })).results;
const ids = async (user, query) => (await results(user, query)).map(({ id }) => id);
const listed = async (user, query) => (await user.call('list_notes', { query })).notes.map(({ note_id }) => note_id);

it('tells in one call what was decided, and that it changed', async () => {
  const user = await app.newUser();
  const talk = 'Tom: We agreed to cut the venue budget to $30,000.';
  const later = await meet(user, 'Review', '2026-04-06', talk, 'Cuts.', 'Cut the venue budget to $30,000.');
  const first = await launch(user);
  const aside = await meet(user, 'Chat', '2026-05-04', 'Tom: No news.', 'No news of the venue budget.', 'None');
  await user.call('add_task', { title: 'Book', notes: 'Call first.\nMind the venue budget.', due: '2026-06-01' });
  expect(await results(user, 'venue budget')).toMatchObject([
    { id: `minutes:${later}`, date: '2026-04-06', lines: ['Decision: Cut the venue budget to $30,000. [L1]'] },
    { id: `minutes:${first}`, date: '2026-03-02', lines: ['Decision: The venue budget is $42,000. [L2]'] },
    { id: `minutes:${aside}`, lines: ['Minutes: No news of the venue budget.'] },
    { id: `note:${later}`, lines: [`L1 ${talk}`] },
    { id: `note:${first}`, lines: ['L2 Tom: We agreed that the venue budget is $42,000.'] },
    { id: 'task:1', date: '2026-06-01', lines: ['Mind the venue budget.'] },
  ]);

  const browser = await signedInVisitor(app, user);
  const { html } = await browser.get('/meetings/decisions');
  expect(html).toMatch(new RegExp(`30,000.*${later}\\?line=1#L1.*42,000.*${first}\\?line=1#L2`, 's'));
  expect(html).not.toContain('Chat');
  expect((await browser.get('/meetings/decisions?q=42000')).html).not.toContain('30,000');
});

it('finds text however it is typed, and follows corrections and revisions', async () => {
  const user = await app.newUser();
  const note_id = await launch(user);
  const found = ['42000', 'PR625', 'pr 625', '"PR-625 on"', '"on the way here"', 'prüfung', '会議', '議', 'kiln money'];
  for (const query of found) expect(await listed(user, query), query).toEqual([note_id]);
  for (const query of ['"cold kiln"', '"iln is"', 'PR626', '%', 'kiln zq'])
    expect(await listed(user, query), query).toEqual([]);
  expect(await results(user, 'kiln money')).toMatchObject([
    { id: `note:${note_id}`, lines: ['L1 Mina: The kiln is cold.', 'Minutes: Money matters.'] },
  ]);
  expect((await user.call('read_note', { note_id, query: 'PR625' })).lines).toMatch(/^L3 /);

  await user.call('update_note', { note_id, title: 'Zeppelin', speakers: { Tom: 'Osric' } });
  await user.call('add_note', { note_id, text: 'Ana: Bring marzipan.' });
  await save(user, note_id, minutesOf('Launch', '2026-03-02', 'Other things.', 'None'));
  expect(await listed(user, 'zeppelin osric marzipan other')).toEqual([note_id]);
  expect(await listed(user, 'money')).toEqual([]);
});

it('searches for a teammate just what is shared, while it is', async () => {
  const [mina, tom] = (await newTeam(app, 'Mina', 'Tom')).people;
  const note_id = await launch(mina);
  const browser = await signedInVisitor(app, tom);
  const seen = async () => {
    const { html } = await browser.get('/meetings/decisions');
    const found = [await ids(tom, 'venue'), await ids(tom, 'kiln money'), await listed(tom, 'kiln')];
    return [...found.map(({ length }) => length), html.includes('42,000'), html.includes('#L2')];
  };
  expect(await seen()).toEqual([0, 0, 0, false, false]);
  await mina.call('share_minutes', { note_id, people: [tom.email] });
  expect(await seen()).toEqual([1, 0, 0, true, false]);
  expect(await listed(tom, 'money')).toEqual([note_id]);
  await mina.call('share_minutes', { note_id, people: [tom.email], transcript: true });
  expect(await seen()).toEqual([2, 1, 1, true, true]);
  await mina.call('share_minutes', { note_id, unshare: true });
  expect(await seen()).toEqual([0, 0, 0, false, false]);
});

it('finds a meeting that was never indexed, and one too long for the index', async () => {
  const user = await app.newUser();
  const old = await launch(user);
  await app.services.db.execute(sql`delete from meeting_grams where note_id = ${old}`);
  await app.services.db.execute(sql`update meeting_notes set indexed_version = -1 where id = ${old}`);
  expect(await listed(user, 'kiln')).toEqual([old]);

  const lines = Array.from({ length: 600 }, (_, n) =>
    Array.from({ length: 15 }, (_, m) => `${(n * 15 + m) * 104_729}x`),
  );
  const long = await meet(user, 'Long', '2026-01-05', lines.map((words) => words.join(' ')).join('\n'));
  const { rows } = await app.services.db.execute(sql`select length(grams) from meeting_grams where note_id = ${long}`);
  expect(rows).toEqual([{ length: 1 }]);
  expect([await listed(user, lines[555][3]), await listed(user, 'zq')]).toEqual([[long], []]);
});

it('finds through the index exactly what reading every meeting finds', async () => {
  const user = await app.newUser();
  const word = fc.string({ unit: fc.constantFrom(..."abcÉ'\\(5会議😀"), minLength: 1, maxLength: 9 });
  const texts = fc.sample(fc.array(word, { minLength: 400, maxLength: 400 }), { seed: 15, numRuns: 4 });
  const meetings = [];
  for (const words of texts) {
    const text = words.map((each, at) => each + (at % 7 === 6 ? '\n' : ' ')).join('');
    const segments = JSON.stringify(text.split('\n').map((line) => ({ text: line })));
    meetings.unshift({ id: await meet(user, '?', '2026-01-05', segments), text });
  }
  const part = fc
    .tuple(fc.constantFrom(...texts), fc.nat(2000), fc.integer({ min: 1, max: 25 }))
    .map(([words, start, length]) => [...words.join(' ')].slice(start, start + length).join(''));
  await fc.assert(
    fc.asyncProperty(part, fc.boolean(), async (typed, quoted) => {
      const query = quoted ? `"${typed}"` : typed;
      const holding = meetings.filter(({ text }) => matchesTerms(text, searchTerms(query)));
      expect(await listed(user, query)).toEqual(holding.map(({ id }) => id));
    }),
    { seed: 15, numRuns: 80 },
  );
});
