import { describe, expect, it } from 'vitest';
import { extractFacts } from '../../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { warningsFor } from './support.ts';

/** An invented meeting on a Wednesday. The first of `lines` is L6. */
const noteOf = (...lines: string[]) =>
  ['Weekly', 'Date: 2027-03-10', 'Ada Brandt: Hello.', 'Omar Reyes: Hi.', 'Ines Kowal: Morning.', ...lines].join('\n');
const task = (row: string) => `## Action items\n| Task | Owner | Due |\n|---|---|---|\n| ${row} |`;
const actionsIn = (...lines: string[]) =>
  extractFacts(readTranscript(noteOf(...lines))).actions.toSorted((a, b) => a.lines[0] - b.lines[0]);

it.each([
  ['The handbook is due by Weds next week.', 'The handbook is due on 17 March.', '17', '18'],
  ['I can do the handbook. Give me three weeks.', 'The handbook is due on 2027-03-31.', '31', '30'],
  ['I owe you the handbook. Nineteenth at the latest.', 'The handbook is due on 2027-03-19.', '19', '18'],
  ['We open on June 3rd, or better the 24th.', 'The shop opens on June 24.', '24', '25'],
  ['One in five parcels is late.', '20% of parcels are late.', '20', '30'],
  ['A label costs seven cents.', 'A label costs $0.07.', '07', '70'],
  ['We shipped 4.1.2 and 2 patches, and 3 fixes.', 'Version 4.1.2 shipped.', '1.2', '1.3'],
  ['We shipped four point one point two.', 'Version 4.1.2 shipped.', '1.2', '1.3'],
  ['We took in forty thousand. I hope for fifty-five next time.', 'The ambition is 55,000.', '55', '56'],
  ['The update goes to everyone.', 'The update goes to 100% of users.', '100', '90'],
  ['Sales were 300 last yr.', 'Sales were 300 last year.', 'last', 'next'],
  ['Do we open on Saturdays?', 'Saturday opening is undecided.', 'Saturday', 'Sunday'],
  ['The Hartwell grant came.', 'The Hartwell grant came.', 'Hartwell', 'Rowntree'],
  ['We run Postgres here.', 'The team runs PostgreSQL.', 'PostgreSQL', 'MariaDB'],
  ['研修は五月十日から四日間です。', '研修は5月10日から4日間。', '4日', '6日'],
  ['보고서는 이달 말까지 냅니다.', '보고서 기한은 2027-03-31', '31', '30'],
  ['会员打七五折。', '会员打7.5折。', '7.5', '6.5'],
])('takes %j to back %j, and nothing else', (said, claim, right, wrong) => {
  const note = noteOf(`Ada Brandt: ${said}`);
  expect(warningsFor(note, claim)).toEqual([]);
  expect(warningsFor(note, claim.replace(right, wrong))).toEqual([expect.stringMatching(/^unknown_/)]);
});

it.each([
  [
    ['Ada Brandt: The handbook is due Friday. Actually no, Friday is out, make it Monday.'],
    'Handbook due',
    '2027-03-12',
    '2027-03-15',
  ],
  [
    ['Omar Reyes: Is the freeze still the 18th?', 'Ada Brandt: We moved it to the 16th.'],
    'Freeze on',
    'March 18',
    'March 16',
  ],
  [['Ada Brandt: The handover shifts from May 3 to May 17.'], 'Handover on', 'May 3', 'May 17'],
  [['Ada Brandt: 予算は九十万円、あ、すみません、七十万円でした。'], '予算は', '90万円', '70万円'],
  [['Ada Brandt: 출시는 5월 3일, 아 아니다, 5월 10일로 합시다.'], '출시는', '5월 3일', '5월 10일'],
])('follows the correction in %j', (lines, subject, old, corrected) => {
  expect(warningsFor(noteOf(...lines), `${subject} ${old}`)).toEqual([`superseded: ${old}`]);
  expect(warningsFor(noteOf(...lines), `${subject} ${corrected}`)).toEqual([]);
});

it.each([
  ['Ada Brandt: Omar, mind updating the handbook?', 'Omar Reyes: No problem.'],
  ['Ada Brandt: Omar, the handbook update?', 'Omar Reyes: Mm-hm, on it.'],
  ['Ada Brandt: Omar, update the handbook.', 'Omar Reyes: Okay.'],
  ['Ada Brandt: Omar, the handbook update is yours.', 'Omar Reyes: Yeah.'],
  ['Ada Brandt: Omar, are you still good to update the handbook?', 'Omar Reyes: Yep.'],
  ['Ada Brandt: Who updates the handbook?', "Omar Reyes: I don't mind doing it."],
  ["Ada Brandt: Omar told me he'll update the handbook.", 'Ines Kowal: Good.'],
  ['Ada Brandt: We need the handbook update from Omar.', 'Ines Kowal: Good.'],
  ['Omar Reyes: The handbook updates are mine.', 'Ines Kowal: Good.'],
])('gives the task to Omar after %j, %j', (...lines) => {
  expect(warningsFor(noteOf(...lines), task('Update the handbook | Omar | TBD'))).toEqual([]);
  expect(warningsFor(noteOf(...lines), task('Update the handbook | Ada | TBD'))).toEqual(['wrong_owner: Ada']);
});

it.each([
  [
    ['Omar Reyes: We have sixty design licences.', 'Ada Brandt: Cut it to twenty-five, then.'],
    'Reduce design licences to 25.',
  ],
  [['Ada Brandt: We retire v2 soon.', 'Omar Reyes: Forty customers use it.'], 'Some v2 customers remain [L7]'],
])('does not call a figure misplaced after %j', (lines, claim) => {
  expect(warningsFor(noteOf(...lines), claim)).toEqual([]);
});

it('does not take the "Will" that opens a question for a person', () => {
  const note = noteOf('William Oduya: Hello all.', 'Ada Brandt: Are we refunding the customers?');
  expect(warningsFor(note, 'Will affected customers be refunded?')).toEqual([]);
  expect(warningsFor(note, 'Will asked about refunding the customers.')).toEqual(['wrong_owner: Will']);
});

describe('a citation', () => {
  const note = noteOf(
    "Omar Reyes: I'll sort out the hotel rooms by Friday.",
    'Ada Brandt: Returns ran at 6% last month.',
    'Ada Brandt: The target is 4%.',
    'Ada Brandt: We open the overnight desk on April 2.',
  );

  it('lets a task be put in wholly other words, but not given to somebody else', () => {
    expect(warningsFor(note, task('Secure overnight accommodation [L6] | Omar | 2027-03-12'))).toEqual([]);
    expect(warningsFor(note, task('Secure overnight accommodation [L6] | Ines | 2027-03-12'))).toContain(
      'wrong_owner: Ines',
    );
    expect(warningsFor(note, task('Secure overnight accommodation [L7] | Omar | TBD'))).not.toEqual([]);
  });

  it("holds a task to the cited promise's deadline", () => {
    expect(warningsFor(note, task('Secure overnight accommodation [L6] | Omar | April 2'))).toEqual([
      'misplaced_date: April 2',
    ]);
  });

  it('holds a task to the day that its owner gives in the cited lines', () => {
    const said = noteOf(
      'Ada Brandt: The lockout starts on March 30.',
      "Omar Reyes: I'll warn them. The lockout email goes out tomorrow.",
    );
    expect(warningsFor(said, task('Announce the lockout [L7] | Omar | March 11'))).toEqual([]);
    expect(warningsFor(said, task('Announce the lockout [L7] | Omar | March 30'))).toEqual([
      'misplaced_date: March 30',
    ]);
  });

  it('tells which of two like figures is meant', () => {
    expect(warningsFor(note, 'The target for returns is 4% [L8]')).toEqual([]);
    expect(warningsFor(note, 'The target for returns is 6% [L8]')).toEqual(['misplaced_number: 6%']);
  });
});

describe('candidate actions', () => {
  it('keeps a short promise apart from the task before it', () => {
    const actions = actionsIn(
      "Omar Reyes: I'll rewrite the staff handbook by Friday.",
      "Ada Brandt: I'll sort out the insurance.",
    );
    expect(actions).toMatchObject([
      { owner: 'Omar Reyes', due: '2027-03-12', lines: [6] },
      { owner: 'Ada Brandt', due: null, lines: [7], text: "I'll sort out the insurance." },
    ]);
  });

  it.each([
    ["I'll send the sponsor pack a week from today.", '2027-03-17'],
    ["I'll send the Q4 forecast. Nineteenth at the latest.", '2027-03-19'],
  ])('reads the deadline of %j', (said, due) => {
    expect(actionsIn(`Omar Reyes: ${said}`)).toMatchObject([{ due }]);
  });
});
