import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';

const said = (text) =>
  readTranscript(text)
    .turns.filter((turn) => turn.kind === 'speech')
    .map((turn) => [turn.speaker, turn.time, turn.text]);
const [A, B] = ["I'll send the quote.", '20 seats, then.'];
const named = [
  ['Mina Okafor', 3, A],
  ['Tom Berg', 67, B],
];
const unnamed = [
  [null, 3, A],
  [null, 67, B],
];

const LAYOUTS = {
  'Zoom VTT': [
    `WEBVTT\n\n1\n00:00:03.450 --> 00:00:04.589\nMina Okafor: I'll send\n\n2\n00:00:05.000 --> 00:00:06.000\nMina Okafor: the quote.\n\n3\n00:01:07.000 --> 00:01:09.000\nTom Berg: ${B}\n`,
    named,
  ],
  'Zoom captions': [`[Mina Okafor] 00:00:03\n${A}\n\n[Tom Berg] 00:01:07\n${B}\n`, named],
  'Zoom chat': [`00:00:03\tMina Okafor:\tI'll send\nthe quote.\n00:01:07\tTom Berg:\t${B}\n`, named],
  'Zoom chat with recipients': [
    `00:00:03 From Mina Okafor to Everyone:\n\t${A}\n00:01:07 From Tom Berg to Everyone:\n\t${B}\n`,
    named,
  ],
  'Teams VTT': [
    `WEBVTT\n\n0f3c-77/12-0\n00:00:03.120 --> 00:00:06.480\n<v Mina Okafor>I'll send\nthe quote.</v>\n\n0f3c-77/13-0\n0:1:7.0 --> 0:1:9.0\n<v Tom Berg>${B}\n`,
    named,
  ],
  'Teams document': [
    `Kickoff\nJune 15, 2026, 3:30PM\n4m 42s\n\nMina Okafor started transcription\n\nMina Okafor   0:03\n${A}\n\nTom Berg   1:07\n${B}\n\nMina Okafor stopped transcription\n`,
    named,
  ],
  Meet: [
    `Jun 15, 2026\nKickoff - Transcript\n00:00:03\n \nMina Okafor: ${A}\n \n00:01:07\n \nTom Berg: ${B}\nTranscription ended after 00:28:51\n\nThis editable transcript was computer generated and might contain errors.`,
    named,
  ],
  'Meet as Markdown': [
    `Jun 15, 2026\n\n## Kickoff \\- Transcript\n\n### 00:00:03 {#00:00:03}\n\n**Mina Okafor:** ${A}\n\n### 00:01:07 {#00:01:07}\n\n**Tom Berg:** 20 seats, then\\.\n\n### Transcription ended after 00:28:51\n`,
    named,
  ],
  Otter: [`Mina Okafor  0:03  \n${A}\n\nTom Berg  1:07  \n${B}\n\nTranscribed by https://otter.ai\n`, named],
  'Otter without labels': [`0:03  \n${A}\n\n1:07  \n${B}\n`, unnamed],
  SRT: [`1\n00:00:03,120 --> 00:00:06,480\n${A}\n\n2\n00:01:07,000 --> 00:01:09,000\n<i>${B}</i>\n`, unnamed],
  'Whisper VTT': [`WEBVTT\n\n00:03.120 --> 00:06.480\n${A}\n\n01:07.000 --> 01:09.000\n${B}\n`, unnamed],
  'Whisper TSV': [`start\tend\ttext\n3120\t6480\t${A}\n67000\t69000\t${B}\n`, unnamed],
  'Whisper JSON': [
    JSON.stringify({
      text: '',
      segments: [
        { start: 3.1, end: 6, text: ` ${A}` },
        { start: 67, end: 69, text: B },
      ],
    }),
    unnamed,
  ],
  'diarised SRT': [`1\n00:00:03,120 --> 00:00:06,480\n[SPEAKER_00]: ${A}\n`, [['SPEAKER_00', 3, A]]],
  CLOVA: [
    '주간 회의\n2026.08.19 수 오후 1:27 ・ 42분 10초\n이서연\n\n참석자 1 00:03\n견적은 제가 보낼게요.\n\n참석자 2 01:07\n좋습니다.\n\nclovanote.naver.com',
    [
      ['참석자 1', 3, '견적은 제가 보낼게요.'],
      ['참석자 2', 67, '좋습니다.'],
    ],
  ],
  Feishu: [
    '2026年6月15日 下午 3:30|1小时 8分钟 33秒\n\n关键词:\n报价、预算\n\n文字记录:\n说话人 1 00:03\n我来发报价。\n\n说话人 2 01:07\n好的。',
    [
      ['说话人 1', 3, '我来发报价。'],
      ['说话人 2', 67, '好的。'],
    ],
  ],
  'stamped lines': [`[00:00:03] Mina Okafor: ${A}\nTom Berg (1:07): ${B}`, named],
  'plain dialogue': [
    `Mina | Ops: ${A}\nTom: ${B}`,
    [
      ['Mina | Ops', null, A],
      ['Tom', null, B],
    ],
  ],
};

describe.each(Object.entries(LAYOUTS))('%s', (_name, [text, turns]) => {
  it('gives speakers, times and words', () => expect(said(text)).toEqual(turns));
  it.each([
    ['CRLF and a byte order mark', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['blank lines around it', `\n\n${text}\n\n`],
    ['no-break spaces', text.replaceAll(' ', '\u00A0')],
    ['trailing spaces', text.replaceAll('\n', ' \n')],
    ['doubled line breaks', text.replaceAll('\n\n', '\n').replaceAll('\n', '\n\n')],
  ])('reads the same with %s', (change, variant) => {
    const words = (list) => list.map((turn) => turn[2]).join(' ');
    if (change === 'doubled line breaks') expect(words(said(variant))).toEqual(words(turns));
    else expect(said(variant)).toEqual(turns);
  });
});

it.each([
  ['Teams document', 'Kickoff', '2026-06-15'],
  ['Meet', 'Kickoff', '2026-06-15'],
  ['Meet as Markdown', 'Kickoff', '2026-06-15'],
  ['CLOVA', '주간 회의', '2026-08-19'],
  ['Feishu', null, '2026-06-15'],
  ['Otter', null, null],
])('finds the title and date of %s', (name, title, date) => {
  expect(readTranscript(LAYOUTS[name][0])).toMatchObject({ title, date });
});

it.each([
  ['Date: 3rd March 2026', '2026-03-03'],
  ['DATE: 25/03/2026', '2026-03-25'],
  ['Date: 3/25/2026', '2026-03-25'],
  ['Date: 04.03.2026', '2026-03-04'],
  ['日時：令和８年１２月３日', '2026-12-03'],
  ['Date: 04/03/2026', null],
  ['Date: 2026-02-30', null],
  ['Launch is on 3 May 2027', null],
])('reads the header line %s as %s', (line, date) => {
  expect(readTranscript(`Weekly\n${line}\nMina: Hello.`).date).toBe(date);
});

it('rejoins a sentence that overlapping speech cut', () => {
  const { turns } = readTranscript('00:00:00\nMina: I will send the\nTom: Right.\nMina: quote on Friday.');
  expect(turns[0]).toMatchObject({ text: 'I will send the quote on Friday.', parts: [{ line: 2 }, { line: 4 }] });
});

it('reads typed notes under initials', () => {
  const note = readTranscript(
    '# Weekly\n## Present\n* [Mina Okafor](https://example.com/m)\n* Tom Berg (chair)\n\n## Quote\n* MO: I can take that\n* ...: by Friday.\n* Tom: Thanks.\nACTION: MO to send it\nBudget: 12k',
  );
  expect(note.attendees).toEqual([
    { name: 'Mina Okafor', initials: ['MO'] },
    { name: 'Tom Berg', initials: [] },
  ]);
  expect(note.turns.slice(-4).map((turn) => [turn.speaker, turn.text])).toEqual([
    ['Mina Okafor', 'I can take that by Friday.'],
    ['Tom Berg', 'Thanks.'],
    [null, 'ACTION: MO to send it'],
    [null, 'Budget: 12k'],
  ]);
});

it.each(["Mina's iPhone", 'Mina - sales team', '15551234567', 'Okafor, Mina (she/her)'])(
  'takes %s for a speaker',
  (name) => {
    for (const turn of [`00:01.000 --> 00:02.000\n${name}: ${A}\n\n`, `${name}  0:03\n${A}\n\n`, `${name}: ${A}\n`]) {
      expect(readTranscript(turn.repeat(3)).speakers).toEqual([name]);
    }
  },
);

it('reads a header that opens with other fields', () => {
  const note = readTranscript('Project: Falcon\nChair: Mina\nDate: 2026-03-03\nMina: Hello.\nTom: Hi.');
  expect(note).toMatchObject({ date: '2026-03-03', speakers: ['Mina', 'Tom'] });
});

it.each([
  ['出席：森　佐藤　田中', ['森', '佐藤', '田中']],
  ['出席者：山本 彩、森・佐藤、ジョン・スミス', ['山本 彩', '森', '佐藤', 'ジョン・スミス']],
  ['참석: 이서연, 김 팀장', ['이서연', '김 팀장']],
  ['Attendees: Mina (chair, ops), Tom and Priya Raman.', ['Mina', 'Tom', 'Priya Raman']],
])('reads the list %s', (line, names) => {
  expect(readTranscript(line).attendees.map((person) => person.name)).toEqual(names);
});

it('leaves initials that fit two people alone', () => {
  expect(readTranscript('Present: Mina Okafor, Max Ott\nMO: Yes.').speakers).toEqual(['MO']);
});

it('keeps times and labels that are part of typed notes', () => {
  const lines = [
    'Offsite',
    'Lunch 12:30',
    'Room is booked.',
    'Bring badges.',
    'The plan is simple: go early.',
    'No parking.',
    'Tom drives.',
    'Back by six.',
  ];
  expect(readTranscript(lines.join('\n')).turns.map((turn) => [turn.speaker, turn.text])).toEqual(
    lines.map((line) => [null, line]),
  );
});

it("uses Gemini's own notes only when no transcript follows", () => {
  const notes =
    'Jun 15, 2026\nKickoff\nInvited Mina Okafor Tom Berg\nSummary\nThey chose 30 seats (00:18:15).\nSuggested next steps\n- [ ] Mina Okafor will send it.\n';
  const words = (text) =>
    readTranscript(text)
      .turns.map((turn) => turn.text)
      .join(' ');
  expect(words(notes)).toContain('They chose 30 seats. Suggested next steps Mina Okafor will send it.');
  const both = `${notes}📖 Transcript\nJun 15, 2026\nKickoff - Transcript\n00:00:00\nTom Berg: ${B}`;
  expect(words(both)).not.toContain('30 seats');
  expect(readTranscript(both)).toMatchObject({ title: 'Kickoff', date: '2026-06-15', speakers: ['Tom Berg'] });
  expect(readTranscript(both).attendees.map((person) => person.name)).toEqual(['Tom Berg']);
});

it('keeps every word of a cue, and no cue number', () => {
  const cue = fc.tuple(
    fc.constantFrom('Mina Okafor', 'Tom [Ops]', '森 彩'),
    fc.stringMatching(/^[a-z]{1,8}( [a-z]{1,8}){0,5}\.$/),
  );
  fc.assert(
    fc.property(fc.array(cue, { minLength: 1 }), (cues) => {
      const text = cues
        .map(([name, words], at) => `${at + 1}\n00:00:01,000 --> 00:00:02,000\n${name}: ${words}\n`)
        .join('\n');
      expect(said(text).map(([name, , words]) => [name, words])).toEqual(cues);
    }),
    { seed: 5 },
  );
});

it('points every part at a line of the source, whatever the text', () => {
  const line = fc.oneof(fc.constantFrom(...Object.values(LAYOUTS).flatMap(([text]) => text.split('\n'))), fc.string());
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
      const note = readTranscript(lines.join('\n'));
      const numbers = note.turns.flatMap((turn) => turn.parts.map((part) => part.line));
      expect(new Set(numbers).size).toBe(numbers.length);
      for (const number of numbers) expect(note.lines[number - 1].trim()).not.toBe('');
    }),
    { seed: 5, numRuns: 500 },
  );
});
