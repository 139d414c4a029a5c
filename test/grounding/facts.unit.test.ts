import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { extractFacts } from '../../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { chinese, japanese, korean } from './cjk-samples.ts';
import { captions, labelled, typed } from './english-samples.ts';

const factsOf = (note: string) => extractFacts(readTranscript(note));
const inOrderSaid = <Fact extends { lines: number[] }>(facts: Fact[]) =>
  facts.toSorted((a, b) => a.lines[0] - b.lines[0]);
const tasksOf = (note: string) => inOrderSaid(factsOf(note).actions).map(({ owner, due }) => [owner, due]);

describe('the facts of a note', () => {
  const facts = factsOf(labelled.note);
  const flagged = (kind: string) =>
    facts.ambiguity_flags.filter((flag) => flag.kind === kind).map(({ lines }) => lines);

  it('lists who took part, and not who was only mentioned', () => {
    expect(facts.participants.map(({ name }) => name)).toEqual([
      'Ingrid Solberg',
      'Thomas Achebe',
      'Priya Raman',
      'Grace Whitlock',
    ]);
    expect(factsOf(typed.note).participants[1]).toEqual({ name: 'Ruben van Dijk', aliases: ['RvD'], turns: 3 });
  });

  it("counts relative dates from the meeting's day, and leaves them open without one", () => {
    expect(facts.dates).toContainEqual({ text: 'next Wednesday', date: '2027-03-17', line: 17 });
    expect(factsOf(captions.note).dates.find(({ text }) => text === 'Monday')?.date).toBeNull();
  });

  it('does not guess whether the day or the month comes first', () => {
    expect(factsOf('Date: 2027-01-05\n\n- Audit on 3/4, launch on 25/4').dates.map(({ date }) => date)).toEqual([
      null,
      '2027-04-25',
    ]);
  });

  it('gives amounts with their units, and no cue numbers or timestamps', () => {
    expect(facts.amounts).toContainEqual({ text: 'forty-two thousand euros', value: 42_000, unit: 'EUR', line: 5 });
    expect(factsOf(captions.note).amounts.filter(({ value }) => value === 41 || value === 14)).toEqual([]);
  });

  it('offers decisions, but not what was put off', () => {
    expect(facts.decisions).toEqual([
      { text: "Let's go with the Harbour Road site.", speaker: 'Ingrid Solberg', lines: [9] },
      { text: expect.stringContaining('April 26th'), speaker: 'Ingrid Solberg', lines: [20, 22] },
    ]);
  });

  it('ties each action to whoever took it on', () => {
    expect(tasksOf(labelled.note)).toEqual([
      ['Thomas Achebe', '2027-03-12'],
      ['Grace Whitlock', '2027-03-19'],
      ['Thomas Achebe', '2027-03-17'],
      ['Priya Raman', '2027-03-10'],
      ['Grace Whitlock', null],
      [null, null],
    ]);
  });

  it('follows a handover and a counter-offer', () => {
    expect(inOrderSaid(factsOf(captions.note).actions).map(({ owner, due_text }) => [owner, due_text])).toEqual([
      ['Yuki Tanabe', null],
      ['Felix Brandt', null],
      ['Yuki Tanabe', 'Monday'],
    ]);
  });

  it('flags hedges, gaps and corrections with their lines', () => {
    expect(flagged('hedge')).toEqual([[23], [24]]);
    expect(flagged('missing_owner')).toEqual([[25, 26]]);
    expect(flagged('missing_deadline')).toEqual([[19], [25, 26]]);
    expect(flagged('corrected')).toEqual([[7], [20, 22]]);
  });

  it.each([
    [
      'Japanese',
      japanese.note,
      [
        ['岡田 翔', '2027-02-19'],
        ['グエン', '2027-02-28'],
        ['岡田 翔', null],
        [null, null],
      ],
    ],
    [
      'Korean',
      korean.note,
      [
        ['최민지', '2027-04-13'],
        ['박준호', '2027-04-09'],
        [null, null],
      ],
    ],
    [
      'Chinese',
      chinese.note,
      [
        ['李娜', '2027-06-25'],
        ['陈晓东', '2027-06-30'],
        ['王建国', null],
        [null, null],
      ],
    ],
  ])('finds actions and corrections in %s', (_, note, tasks) => {
    expect(tasksOf(note)).toEqual(expect.arrayContaining(tasks));
    expect(factsOf(note).ambiguity_flags.filter(({ kind }) => kind === 'corrected')).toHaveLength(1);
  });
});

it('keeps the lists short, and puts a dated promise before small talk', () => {
  const talk = Array.from(
    { length: 40 },
    (_, index) => `Ada Brandt: I'll look at slide deck ${'x'.repeat(index + 2)}.`,
  );
  const promise = "Omar Reyes: I'll send the signed contract by Friday.";
  const { actions, decisions } = factsOf(
    [
      "Ada Brandt: Let's begin.",
      ...talk,
      promise,
      "Ada Brandt: Okay, let's move on.",
      'Omar Reyes: The Eip will change.',
    ].join('\n'),
  );
  expect(actions).toHaveLength(10);
  expect(actions[0]).toMatchObject({ owner: 'Omar Reyes', due_text: 'Friday' });
  expect(actions.map(({ owner }) => owner)).not.toContain('Eip');
  expect(decisions).toEqual([]);
});

describe('the sample incident review', () => {
  const transcript = readTranscript(readFileSync('assets/samples/incident.vtt', 'utf8'));
  const facts = extractFacts({ ...transcript, date: '2026-09-17' });

  it('looks back for the day of the outage, and ahead for deadlines', () => {
    expect(facts.dates).toContainEqual(expect.objectContaining({ text: 'Tuesday', date: '2026-09-15' }));
    expect(inOrderSaid(facts.actions).map(({ owner, due }) => [owner, due])).toEqual([
      ['Luis Ortega', '2026-09-21'],
      ['Luis Ortega', '2026-09-18'],
      [null, null],
      ['Felix Brandt', null],
    ]);
  });

  it('pairs each correction with the figure that it replaces', () => {
    const corrections = facts.ambiguity_flags.filter(({ kind }) => kind === 'corrected');
    expect(corrections.flatMap(({ message }) => message.match(/(?<=")[^" ][^"]*\w(?=")/g) ?? [])).toEqual([
      'forty minutes',
      'fifty-five minutes',
      '1,200',
      '1,450',
      'September 21',
      'September 24',
    ]);
    expect(facts.decisions).toMatchObject([{ text: expect.stringContaining('September 24') }]);
  });
});

it('lists no identifier as an amount', () => {
  const { amounts } = factsOf('Mina: We merged PR #625 and issue 41.\nTom: It costs 300 euros for 20 seats.');
  expect(amounts.map(({ value }) => value).sort()).toEqual([20, 300]);
});

it.each([
  [
    "Good morning everyone, let's get started.",
    "Today we're going to talk about the fair.",
    "We'll go with the blue booth.",
  ],
  ['Guten Morgen zusammen, lasst uns anfangen.', 'Machen wir weiter.', 'Dann nehmen wir den blauen Stand.'],
  ['Bonjour à tous, on va commencer la réunion.', 'On va parler du salon.', 'On part sur le stand bleu.'],
  ['Buenos días a todos, vamos a empezar.', 'Vamos con el siguiente punto.', 'Nos quedamos con el stand azul.'],
  ['Bom dia a todos, vamos começar a reunião.', 'Hoje vamos falar da feira.', 'Ficamos com o estande azul.'],
])('does not list %j or %j as a decision', (...said) => {
  const note = said.map((words, turn) => `${turn % 2 ? 'Tim' : 'Ada'}: ${words}`).join('\n');
  expect(extractFacts(readTranscript(note)).decisions.map(({ text }) => text)).toEqual([said[2]]);
});
