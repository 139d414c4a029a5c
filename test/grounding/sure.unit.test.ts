import { describe, expect, it } from 'vitest';
import { type CheckOptions, checkGrounding } from '../../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { warningsFor } from './support.ts';

const NOTE = `Ada Brandt: We moved the dashboards to Graphana last week.
Omar Reyes: And PR625 fixes the two login bugs. PR 731 is the logging one.
Ada Brandt: Marius is out today. The cluster runs on Cooper Netties now.
Omar Reyes: I'll send the contract by Friday.
Ines Kowal: Good.
Ada Brandt: Thanks.`;
const check = (draft: string, options?: CheckOptions, note = NOTE) =>
  checkGrounding(readTranscript(note), draft, options);

describe('a misheard name', () => {
  it('is a spelling, once, and no warning', () => {
    expect(check('The dashboards moved to Grafana. Grafana is liked.')).toMatchObject({
      warnings: [],
      spellings: [{ term: 'Grafana', heard: 'Graphana', line: 1 }],
    });
  });

  it('is known by what the glossary has heard, but only where the note has that', () => {
    const glossary = [
      { term: 'Talos', heard: ['cooper netties'] },
      { term: 'Zabbix', heard: ['sabbicks'] },
    ];
    expect(check('The cluster runs on Talos, not on Zabbix.', { glossary })).toMatchObject({
      warnings: [{ unsupported: 'Zabbix' }],
      spellings: [{ term: 'Talos', line: 3 }],
    });
  });

  it('does not excuse an invented person', () => {
    expect(warningsFor(NOTE, 'Conrad will send the contract.')).toEqual(['unknown_name: Conrad']);
  });
});

it.each(['PR625', 'PR #625', 'PR 625', 'PR-625'])('takes %s for one identifier', (name) => {
  expect(warningsFor(NOTE, `${name} fixes the login bugs.`)).toEqual([]);
  expect(warningsFor(NOTE, `${name.replace('625', '652')} fixes the login bugs.`)).toEqual([
    expect.stringMatching(/^unknown_number: #?652/),
  ]);
});

it("does not take a sentence's subject for its speaker", () => {
  expect(warningsFor(NOTE, 'Marius was absent. Ines was happy with the dashboards.')).toEqual([]);
});

it('understands a chair who hands out tasks', () => {
  const note = `Chair: As the designer you're gonna draw the casing. Marketing, you'll survey the shops.
Designer: Okay.
Marketing: Fine.
Chair: Good.
Designer: Bye.
Marketing: Bye.`;
  expect(warningsFor(note, 'The designer will draw the casing. Marketing will survey the shops.')).toEqual([]);
  expect(warningsFor(note, 'Marketing will draw the casing.')).toEqual(['wrong_owner: Marketing']);
});

it('takes an unnamed "you" for nobody whom the same sentence gives another task', () => {
  const note = `Ada: So Omar is going to book the venue, and you're going to print the badges.
Omar: Okay.
Ines: Fine.
Ada: Good.
Omar: Bye.
Ines: Bye.`;
  expect(warningsFor(note, 'Omar will book the venue. Ines will print the badges.')).toEqual([]);
  expect(warningsFor(note, 'Omar will print the badges.')).toEqual(['wrong_owner: Omar']);
});

it('takes a name that is no speaker for a nickname or a team, and puts no remark in doubt', () => {
  const note = `${NOTE}\nAda Brandt: Anything from Atlasware?\nInes Kowal: The nightly export job still times out.`;
  expect(warningsFor(note, 'Atlasware reported that the nightly export job times out.')).toEqual([]);
  expect(warningsFor(note, 'Omar replied that the nightly export job times out.')).toEqual(['wrong_owner: Omar']);
});

it('mistakes a figure only for one of its own sort', () => {
  const note = `Ada: This takes forty minutes.\nOmar: Good. The plan has grown a lot since spring.\nAda: Meeting three was long.`;
  expect(warningsFor(note, 'The meeting was 40 minutes long.')).toEqual([]);
});

it.each([
  ['Ada: We are at seventeen dot eight euros.', 'The cost is 17.80 euros.'],
  ['王明：借贷量从年初的 3.4 个亿涨到了 68 个亿。', '借贷量从3.4亿增长到68亿。'],
  ["Date: 2027-01-04\nAda: I'll send it on Friday.\nOmar: Good.", 'It goes out on Friday 8th.'],
  ['Ada: The law is the same in Scotland.', 'The Scottish law is the same.'],
])('finds in %j what %j says', (note, claim) => {
  expect(warningsFor(note, claim)).toEqual([]);
});

it("takes the meeting's own title, and a writer's numbering, for backed", () => {
  const draft =
    '# Sprint 42 with Zentrix\n## Topic 9 – Dashboards\n- Decision 7: They moved [00:18:22].\n- Zentrix has 4 of them.';
  expect(check(draft, { title: 'Zentrix: sprint 42' }).warnings).toMatchObject([{ unsupported: '4' }]);
});

it('groups repeats, under a key that stays when the claim moves', () => {
  const [first, ...others] = check('Zoltan spoke.\nThe dashboards moved.\nZoltan left.').warnings;
  expect([first, others]).toMatchObject([{ draft_line: 1, also_lines: [3] }, []]);
  expect(check('\n\nWe thanked Zoltan.').warnings[0].key).toBe(first.key);
});

it.each([
  '| Item | Action | Person responsible | By when |\n|---|---|---|---|\n| 7 | Send the contract | NAME | Friday |',
  '- NAME – send the contract – Friday',
  '- Send the contract\n  - Owner: NAME\n  - Due: ~~9 June~~ Friday',
  '### NAME\n- Send the contract',
])('reads the owner of %j as the hand-off does', (items) => {
  const draft = (name: string) => `## Action items\n${items.replace('NAME', name)}`;
  expect(warningsFor(NOTE, draft('Omar'))).toEqual([]);
  expect(warningsFor(NOTE, draft('Ines'))).toEqual(['wrong_owner: Ines']);
});

describe.each([
  {
    note: `Jana Vogt: Wir haben beschlossen, dass die Messe 1.500 Euro kosten darf.\nTim Roth: Ich schicke das Angebot für den Stand bis Freitag.\nJana Vogt: Das ist gut, danke.\nTim Roth: Gerne.`,
    draft: '## Beschlüsse\n- Das Budget für die Messe beträgt AMOUNT Euro.',
  },
  {
    note: `Léa Petit: Nous avons décidé que le salon coûtera 1 500 euros.\nTom Roux: Je vais envoyer le devis pour le stand vendredi.\nLéa Petit: C'est bien, merci.\nTom Roux: De rien.`,
    draft: '## Décisions\n- Le budget du salon est de AMOUNT euros.',
  },
  {
    note: `Ana Ruiz: Hemos decidido que la feria costará 1.500 euros.\nLuis Gil: Yo voy a enviar el presupuesto del stand el viernes.\nAna Ruiz: Muy bien, gracias por eso.\nLuis Gil: De nada.`,
    draft: '## Decisiones\n- El límite para la feria es de AMOUNT euros.',
  },
  {
    note: `Rita Melo: Decidimos que a feira não vai custar mais de 1.500 euros.\nRui Dias: Eu vou enviar o orçamento do stand na sexta-feira.\nRita Melo: Muito bem, obrigada.\nRui Dias: De nada.`,
    draft: '## Decisões\n- O limite para a feira é de AMOUNT euros.',
  },
])('$draft', ({ note, draft }) => {
  it('has its figures checked and its passages found, and says what was not checked', () => {
    const { warnings, review, uncovered, not_checked } = check(draft.replace('AMOUNT', '1500'), {}, note);
    expect(warnings).toEqual([]);
    expect(review[0].passages[0].from_line).toBe(1);
    expect(uncovered[0]).toMatchObject({ from_line: 2 });
    expect(not_checked.map(({ check }) => check)).toContain('owners');
    expect(warningsFor(note, draft.replace('AMOUNT', '1,5'))).toEqual([expect.stringMatching(/^unknown_number: 1,5/)]);
  });
});

it('stays silent, and says so, for a language without rules', () => {
  const note = 'Анна: Мы решили потратить полторы тысячи на выставку.\nИван: Хорошо.\nАнна: Спасибо.\nИван: Пока.';
  expect(check('Бюджет выставки: 1500.', {}, note)).toMatchObject({
    warnings: [],
    not_checked: [{ check: 'language' }],
    review: [{ passages: [{ from_line: 1 }] }],
  });
});

it('says that owners were not checked in a note without speakers', () => {
  const note = "Ada and Omar are here.\nI'll send the contract.";
  expect(check('Omar will send the contract.', {}, note)).toMatchObject({
    warnings: [],
    not_checked: [{ check: 'owners' }],
  });
  expect(check('Omar will send the contract.').not_checked).toEqual([]);
  expect(warningsFor('Ada will send the contract.\nOmar has the keys.', 'Omar will send the contract.')).toEqual([]);
});

it.each([
  'Ayşe: Günaydın, fuar için bin beş yüz lira harcamaya karar verdik.\nCan: Tamam, sözleşmeyi ben gönderirim.',
  'Aino: Huomenta, päätimme käyttää tuhatviisisataa euroa messuihin.\nMikko: Selvä, lähetän sopimuksen.',
])('does not take a short note in another language for English: %s', (note) => {
  expect(check('1500', {}, note)).toMatchObject({ warnings: [], not_checked: [{ check: 'language' }] });
});

it('takes accented names and a loanword or two for English', () => {
  const note = 'José Núñez: Café budget: 900.\nZoë Müller: Résumés, café décor: Søren Åberg.';
  expect(warningsFor(note, 'Budget: 1500.')).toEqual(['unknown_number: 1500']);
});

it('says nothing of the owners in a draft whose language has no rules', () => {
  const { warnings, not_checked } = check('## Action items\n- Договор отправит руководитель отдела (Owner: Petrov)');
  expect([warnings, not_checked]).toMatchObject([[], [{ check: 'language' }]]);
});

it('gives the "you" that answers "What should I do?" to whoever asked', () => {
  const note = `Ada: Hello.\nOmar: Hi.\nInes: What should I do next?\nAda: Maybe you could compare the hotel prices.`;
  expect(warningsFor(note, 'Ines will compare the hotel prices.')).toEqual([]);
  expect(warningsFor(note, 'Omar will compare the hotel prices.')).toEqual(['wrong_owner: Omar']);
});

it('takes "half" for 50% and for 0.5 of anything, but not for 50 euros', () => {
  const note = 'Ada: The deposit is half.\nOmar: Good.';
  expect(['50%', '0.5 euros'].flatMap((amount) => warningsFor(note, `The deposit is ${amount}.`))).toEqual([]);
  expect(warningsFor(note, 'The deposit is 50 euros.')).toEqual(['unknown_number: 50 euros']);
});
