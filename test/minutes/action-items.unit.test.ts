import fc from 'fast-check';
import { expect, it } from 'vitest';
import { numberActions, taskWording } from '../../src/features/minutes/draft/action-identity.ts';
import { readActions } from '../../src/features/minutes/draft/action-items.ts';
import { resolveDue } from '../../src/features/minutes/draft/due-dates.ts';
import { parseMarkdown } from '../../src/features/minutes/draft/markdown.ts';

const PEOPLE = ['Mina Okafor', 'Tom Lindqvist', 'April Chen'];
const read = (text, people = PEOPLE) =>
  readActions(parseMarkdown(text).children, people).map(({ task, owner, due }) => [task, owner, due]);
const table = (head, row) => `${head}\n${head.replace(/[^|]+/g, '-')}\n${row}`;

it.each([
  ['| Item | Action | Owner | Due |', '| 1 | Call | Tom | 2027-01-08 |'],
  ['| Item | Action | Owner | Due |', '| Budget | Call | Tom | 2027-01-08 |'],
  ['| Action | Description | Lead | Target date |', '| AI-1 | Call | Tom | 2027-01-08 |'],
  ['| Ref | Job | Person responsible | By when |', '| 1.1 | Call | Tom | 2027-01-08 |'],
  ['| Action | Action item owner | Action due date |', '| Call | Tom | 2027-01-08 |'],
  ['| Ref | Topic | Agreed action | Lead person | Expected completion |', '| 2.1 | Legal | Call | Tom | 2027-01-08 |'],
  [
    '| Priority | Task description | Raised by | Champion | Date raised | Timing |',
    '| High | Call | Mina | Tom | 2027-01-01 | 2027-01-08 |',
  ],
  ['| Name | Commitment | Date |', '| Tom | Call | 2027-01-08 |'],
  ['| What | By | When |', '| Call | Tom | 2027-01-08 |'],
  ['| Date | Task | Owner(s) | Status |', '| 2027-01-08 | Call [L4] | Tom | Open |'],
  ['| Task | Owner | Due |', '| Call | ~~Mina~~ Tom | ~~2027-01-04~~ 2027-01-08 |\n| ~~Write~~ | Tom | TBD |'],
  ['| Nr. | Aufgabe | Wer | Bis wann |', '| 1 | Call | Tom | <del>2027-01-04</del><br>2027-01-08 |'],
])('reads the table %s %s', (head, row) => expect(read(table(head, row))).toEqual([['Call', 'Tom', '2027-01-08']]));

it.each([
  ['Send the quote — Mina — 2026-03-20 [L4]', 'Send the quote', 'Mina', '2026-03-20'],
  ['Zed – send the contract – Friday', 'send the contract', 'Zed', 'Friday'],
  ['ZED PARK - Send the contract - by Friday', 'Send the contract', 'ZED PARK', 'Friday'],
  ['Friday | Mina | send the contract', 'send the contract', 'Mina', 'Friday'],
  ['Budget Review – Zed – after the launch', 'Budget Review', 'Zed', 'after the launch'],
  ['design team – send the contract – TBD', 'send the contract', 'design team', null],
  ['Send the contract – TBD – TBD', 'Send the contract', null, null],
  ['Send the contract – April', 'Send the contract', 'April', null],
  ['Mina & Tom – send the contract – with the annex', 'send the contract – with the annex', 'Mina & Tom', null],
  ['[ ] Send the quote (Owner: Mina, Due: March 20, 2026)', 'Send the quote', 'Mina', 'March 20, 2026'],
  ['Send the quote. Lead: Mina; Target date: Friday', 'Send the quote', 'Mina', 'Friday'],
  ['Send the quote\n  - **Owner:** Mina\n  - **Due:** TBD', 'Send the quote', 'Mina', null],
  ['Send the quote (Zed, by Friday)', 'Send the quote', 'Zed', 'Friday'],
  ['Send the quote (Zed, March 20, 2026)', 'Send the quote', 'Zed', 'March 20, 2026'],
  ['Send the quote — Mina, by Friday', 'Send the quote', 'Mina', 'Friday'],
  ['Send the quote: Mina, Friday', 'Send the quote', 'Mina', 'Friday'],
  ['Send the quote (Mina by Friday)', 'Send the quote', 'Mina', 'Friday'],
  ['Send the quote @mina by Friday', 'Send the quote', '@mina', 'Friday'],
  ['Send the quote to @mina', 'Send the quote to @mina', null, null],
  ['By Friday: Mina sends the quote', 'Mina sends the quote', 'Mina', 'Friday'],
  ['Action 2: Mina to send the quote (Friday)', 'Mina to send the quote', 'Mina', 'Friday'],
  ['AI(Mina): send the quote', 'send the quote', 'Mina', null],
  ['Send the quote\n  - Mina\n  - Friday\n  - Status: open', 'Send the quote', 'Mina', 'Friday'],
  ['Send the quote (Mina)', 'Send the quote', 'Mina', null],
  ['Mina: send the quote (due Friday)', 'send the quote', 'Mina', 'Friday'],
  ['**Mina Okafor**: send the quote by March 20.', 'send the quote by March 20', 'Mina Okafor', 'March 20'],
  ['ACTION: Tom to call the bank by Friday', 'Tom to call the bank by Friday', 'Tom', 'Friday'],
  ['Zed will call the bank', 'Zed will call the bank', 'Zed', null],
  ['@zed call the bank', 'call the bank', '@zed', null],
  ['Review the options (rent, buy)', 'Review the options (rent, buy)', null, null],
  ['Choose the day (Monday, Tuesday)', 'Choose the day (Monday, Tuesday)', null, null],
  ['Send the quote (Tom) – Friday', 'Send the quote', 'Tom', 'Friday'],
  ['Send the quote, Tom, Friday', 'Send the quote', 'Tom', 'Friday'],
  ['Tom (Friday): send the quote', 'send the quote', 'Tom', 'Friday'],
  ['Compare the venues (Paris, London)', 'Compare the venues (Paris, London)', null, null],
  ['Talk to legal by email', 'Talk to legal by email', null, null],
  ['Cut the budget by 10', 'Cut the budget by 10', null, null],
  ['Have it reviewed by Tom', 'Have it reviewed by Tom', null, null],
  ['Note: call first', 'Note: call first', null, null],
  ['見積を送る（担当：森、期限：未定）', '見積を送る', '森', null],
  ['森：見積を送る', '見積を送る', '森', null],
])('reads the bullet %s', (bullet, ...item) => expect(read(`- ${bullet}`)).toEqual([item]));

it('keeps nested bullets, under a person, a topic or a task', () => {
  const text = `- Mina\n  - Call\n- Website\n  - Fix the footer\n  - Tom: test it\n- Plan the launch (Tom, Friday)\n  - Book a room\n\n### April\n- Write`;
  expect(read(text)).toEqual([
    ['Call', 'Mina', null],
    ['Fix the footer', null, null],
    ['test it', 'Tom', null],
    ['Plan the launch', 'Tom', 'Friday'],
    ['Book a room', 'Tom', 'Friday'],
    ['Write', 'April', null],
  ]);
});

it('reads task, owner and deadline in any order', () => {
  const parts = fc.tuple(
    fc.constantFrom('send the contract', 'Review the options (rent, buy)', 'Call Tom about May'),
    fc.constantFrom('Mina', 'Zed Park', 'April', '@zed'),
    fc.constantFrom('Friday', '2027-01-08', 'March 20', 'next week'),
  );
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  fc.assert(
    fc.property(parts, order, fc.constantFrom(' – ', ' - ', ' | '), (item, places, dash) => {
      expect(read(`- ${places.map((place) => item[place]).join(dash)}`)).toEqual([item]);
    }),
    { seed: 5 },
  );
});

it.each([
  ['Monday', '2027-01-11'],
  ['today', '2027-01-04'],
  ['Jan 5 → Jan 8', '2027-01-08'],
  ['after the launch', null],
])('counts "%s" from a meeting on a Monday', (due, day) => expect(resolveDue(due, '2027-01-04', 'UTC')).toBe(day));

const action = (task, more = {}) => ({ task, owner: 'Mina', due: 'Friday', line: 1, ...more });
const isSame = (before, after) => numberActions([after], [{ ...before, item: 1 }])[0].item === 1;

it.each([
  ['Send the quote', 'Send the revised quote to Acme', true],
  ['Send the quote', 'send quote.', true],
  ['見積書を送付する', '見積書を顧客に送付する', true],
  ['Book the venue', 'Cancel the venue', false],
  ['Book the venue', 'Do not book the venue', false],
  ['Raum buchen', 'Raum nicht buchen', false],
  ['장소 예약', '장소 예약 취소', false],
  ['Send the quote to Acme', 'Send the quote to Globex', false],
  ['Review the Q1 budget', 'Review the Q2 budget', false],
])('"%s" revised to "%s" is the same item: %s', (before, after, same) => {
  expect(isSame(action(before), action(after))).toBe(same);
});

it('follows a new owner or deadline, but lets nothing new pass for finished', () => {
  expect(isSame(action('Call by Friday'), action('Call by Monday', { due: 'Monday' }))).toBe(true);
  for (const after of [action('Book the venue', { owner: 'Tom' }), action('Book the venue for day two')]) {
    expect(isSame(action('Book the venue'), after)).toBe(true);
    expect(isSame(action('Book the venue', { finished: true }), after)).toBe(false);
  }
});

it('keeps numbers under any reordering', () => {
  const task = fc.stringMatching(/^(Send|Book|Call) (the )?(room|quote|bank)( [1-9])?$/);
  fc.assert(
    fc.property(fc.uniqueArray(task), (tasks) => {
      const first = numberActions(
        tasks.map((text) => action(text)),
        [],
      );
      expect(numberActions(first.toReversed(), first)).toEqual(first.toReversed());
    }),
    { seed: 5 },
  );
});

it.each([
  ['Call the caterer (carried over from 14 Dec)', true],
  ['Still open: call the caterer', true],
  ['Call the caterer – carried forward', true],
  ['Call the caterer (second one)', false],
])('tells whether %s repeats the item of an earlier meeting', (task, repeats) => {
  const wording = (words) => taskWording({ task: words, owner: 'Jo', due: null });
  expect(wording(task) === wording('Call the caterer')).toBe(repeats);
});
