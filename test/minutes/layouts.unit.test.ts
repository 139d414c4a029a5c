import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pageOfRows } from '../../src/features/minutes/analysis/rows.ts';
import { readNoteFile } from '../../src/features/minutes/files/index.ts';
import { checkGrounding } from '../../src/features/minutes/grounding/index.ts';
import { joinFiles, readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { AWS, EXPORTS, YOUTUBE } from './exports.ts';
import released from './lines-in-0.1.0.json' with { type: 'json' };

const said = (text) =>
  readTranscript(text)
    .turns.filter((turn) => turn.kind === 'speech')
    .map((turn) => [turn.speaker, turn.text]);

describe.each(Object.entries(EXPORTS))('%s', (_name, [text, turns]) => {
  it('gives who said what', () => expect(said(text)).toEqual(turns));
  it('reads the same when it is saved again', async () => {
    const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const file of [
      Buffer.from(windows),
      Buffer.from(windows, 'utf16le'),
      `\n\n${text.replaceAll('\n', ' \n')}\n\n`,
      text.normalize('NFD'),
    ]) {
      expect(said((await readNoteFile(file)).text)).toEqual(turns);
    }
  });
});

it('takes a German date for the day, not for a numbered point', () => {
  expect(readTranscript('Planung\n12. März 2026\n\nAnna: Ja.\nBo: Nein.').date).toBe('2026-03-12');
});

it('keeps names in brackets that are given only on a change', () => {
  const cues = ['(Ann) We have', 'two', 'things.', '(Bo) I will', 'take', 'one.', '(Ann) Good', 'to', 'hear.'];
  const text = cues.map((cue, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},900\n${cue}\n`).join('\n');
  expect(said(text)).toEqual([
    ['Ann', 'We have two things.'],
    ['Bo', 'I will take one.'],
    ['Ann', 'Good to hear.'],
  ]);
});

it('reads a rolling caption once when it holds an escaped character', () => {
  const text = YOUTUBE.replaceAll('chairs', 'R&amp;D');
  expect(said(text)).toEqual([[null, 'we buy 45 R&D yes yes in spring']]);
});

const jsonSaid = async (json) => said((await readNoteFile(JSON.stringify(json, null, 2))).text);
const deepgram = (...alternatives) => ({
  results: { channels: alternatives.map((each) => ({ alternatives: [each] })) },
});

it("finds AWS's speakers by their start times", async () => {
  expect(await jsonSaid(AWS)).toEqual([
    ['spk_0', 'Who pays?'],
    ['spk_1', 'Me.'],
  ]);
});

it("closes the gaps in Deepgram's Chinese, and keeps its channels apart", async () => {
  const words = [...'我来发。'].map((word, start) => ({ word, start, speaker: 0 }));
  expect(await jsonSaid(deepgram({ words }))).toEqual([['Speaker 0', '我来发。']]);
  expect(
    await jsonSaid(deepgram({ words: [{ word: 'Me.', start: 2 }] }, { words: [{ word: 'Who?', start: 1 }] })),
  ).toEqual([
    ['Channel 1', 'Who?'],
    ['Channel 0', 'Me.'],
  ]);
});

it.each([
  '{}',
  '[]',
  '[1, 2]',
  '["a", "b"]',
  '[{"who": "Mina"}]',
  '{"segments": [{"text": "cut',
  '```json\n{"a": 1}\n```',
  '{"a": 1}\n{"a": 2}',
  '// exported today\n{"a": 1}',
])('refuses the JSON %s', (text) => expect(readNoteFile(text)).rejects.toMatchObject({ code: 'unreadable_file' }));

it.each(['[00:03] Mina: Hi.', '[Draft] Notes', '{Draft} Notes', '[1] Budget', 'https://example.com is down'])(
  'takes %s for text',
  async (text) => expect(await readNoteFile(text)).toEqual({ text }),
);

describe('line numbers', () => {
  it.each(released.map((note) => [note.name, note]))(
    'are those that 0.1.0 gave to %s',
    (_name, { text, lineCount, lines }) => {
      const note = readTranscript(text);
      const citedIn = Object.keys(lines)
        .map((line) => `[L${line}]`)
        .join(' ');
      const { rows } = pageOfRows(note, { citedIn, maxCharacters: Number.POSITIVE_INFINITY });
      expect(note.lines).toHaveLength(lineCount);
      for (const [line, words] of Object.entries<string>(lines)) {
        const now = rows.find((row) => row.line === Number(line)).text;
        expect(now.includes(words) || words.includes(now), `L${line} was "${words}" and is "${now}"`).toBe(true);
      }
    },
  );

  it('still back a claim that cites the repeat of a rolling caption', () => {
    const note = readTranscript(YOUTUBE);
    const repeat = note.lines.indexOf('we buy 45 chairs') + 1;
    expect(checkGrounding(note, `We buy 45 chairs. [L${repeat}]`).warnings).toEqual([]);
  });

  it('point at lines of the source, and stay when a file is added, whatever the text', () => {
    const text = fc
      .array(fc.constantFrom(...Object.values(EXPORTS).flatMap(([each]) => each.split('\n'))), { maxLength: 25 })
      .map((lines) => lines.join('\n'));
    fc.assert(
      fc.property(text, text, (first, second) => {
        const before = readTranscript(first);
        const { turns, lines } = joinFiles(before, readTranscript(second));
        expect(turns.slice(0, before.turns.length)).toEqual(before.turns);
        const numbers = turns.flatMap((turn) => turn.parts.map((part) => part.line));
        expect(new Set(numbers).size).toBe(numbers.length);
        expect(numbers.filter((number) => !lines[number - 1].trim())).toEqual([]);
      }),
      { seed: 14, numRuns: 400 },
    );
  });
});

it.each([
  ['Réunion du 3 décembre 2026', 'Réunion'],
  ['Sitzung vom 3. Dezember 2026', 'Sitzung'],
  ['Board meeting of Thursday 3 December 2026', 'Board meeting'],
  ['Things to do 3 December 2026', 'Things to do'],
])('takes the date out of the title %s', (line, title) => {
  expect(readTranscript(`${line}\n\nAnna: Oui.\nBo: Non.`)).toMatchObject({ title, date: '2026-12-03' });
});

it.each(['\n', '\n\n'])('takes no wrapped line for a nameplate, with turns set apart by %j', (gap) => {
  for (const wrapped of ['Monday - 10:00', 'Berlin Office - 10:00']) {
    const turns = [`Mina - 00:04\nWe meet at\n${wrapped}\nas usual.`, 'Tom - 00:09\nFine', 'Ana - 00:12\nYes.'];
    expect(said(turns.join(gap))).toEqual([
      ['Mina', `We meet at ${wrapped} as usual.`],
      ['Tom', 'Fine'],
      ['Ana', 'Yes.'],
    ]);
  }
});
