const cue = (second: number, body: string, id?: string) =>
  `${id === undefined ? '' : `${id}\n`}00:00:${10 + second}.000 --> 00:00:${11 + second}.000\n${body}\n`;
const vtt = (...cues: [body: string, id?: string][]) =>
  `WEBVTT\n\n${cues.map((each, index) => cue(index, ...each)).join('\n')}`;
const numbered = (...bodies: string[]) =>
  vtt(...bodies.map((body, index): [string, string] => [body, String(index + 1)]));
const srt = (...bodies: string[]) =>
  numbered(...bodies)
    .slice('WEBVTT\n\n'.length)
    .replaceAll('.000', ',000');

export const YOUTUBE = `WEBVTT\nKind: captions\nLanguage: en\n\n${[
  ' \nwe<00:00:00.300><c> buy</c><00:00:00.600><c> 45</c><00:00:00.900><c> chairs</c>',
  'we buy 45 chairs\n ',
  'we buy 45 chairs\nyes',
  'yes\n ',
  'yes\nyes',
  'yes\n ',
  'yes\nin<00:00:03.300><c> spring</c>',
  'in spring\n ',
]
  .map((body, index) => cue(index, body).replace('\n', ' align:start position:0%\n'))
  .join('\n')}`;

const GEMINI_FRENCH = `# 📝 Notes\n\n2026-06-15\n\n## Budget\n\n### Résumé\n\nLe groupe achète 90 chaises.\n\nDécision: 90 chaises.\n\n# 📖 Transcription\n\n### 00:00:00\n\n**Maëlle Roux:** Il faut 19 chaises.\n**salle de réunion du nord:** Je commande.\n\n### Transcription terminée après 00:02:10\n\n*Cette transcription a été générée par ordinateur.*\n`;

export const FATHOM = `Rota - June 02\nVIEW RECORDING - 63 mins (No highlights): https://example.com/b2\n\n---\n\n0:00 - Wren Hall (Pippin Farms)\n  Who books it?\n  ACTION ITEM: Book 70 seats - WATCH: https://example.com/b2?t=1  I cannot.\n\n1:00:02 - dev.ash\n  Plan: I will.\n  ACTION ITEM: Book the coach - WATCH: https://example.com/b2?t=2\n`;

/** Invented text in the layouts of real exports, each with all that is said in it, by whom. */
export const EXPORTS: Record<string, [text: string, said: [speaker: string | null, text: string][]]> = {
  'Teams cues of two people without capitals': [
    `${cue(0, '森 花子\n誰が送りますか。')}${cue(1, 'tom berg\nI will.')}${cue(2, 'tom berg')}`,
    [
      ['森 花子', '誰が送りますか。'],
      ['tom berg', 'I will.'],
    ],
  ],
  "Teams' pane pasted as Markdown, with photos": [
    ['Okafor, Mina', 'Berg, Tom']
      .map(
        (name) =>
          `![](https://example.com/photo)\n\n${name}\n\n0 minutes 8 seconds0:08\n\n${name} 0 minutes 8 seconds\n\nYes.\n\n`,
      )
      .join(''),
    [
      ['Okafor, Mina', 'Yes.'],
      ['Berg, Tom', 'Yes.'],
    ],
  ],
  'cue identifiers in another script': [
    vtt(['누가요?', '이서연'], ['제가요.', '김민준']),
    [
      ['이서연', '누가요?'],
      ['김민준', '제가요.'],
    ],
  ],
  'lower-case names in brackets': [
    vtt(['(mina)\nWho?'], ['(tom)\nMe.']),
    [
      ['mina', 'Who?'],
      ['tom', 'Me.'],
    ],
  ],
  'SRT that names a speaker again, and changes within a cue': [
    srt('Ann: One.', 'Remember: two.', 'Ann: Three.', 'Four.\nBo: Five.', 'Six.', '+44 20 7946 0000: Seven.', 'Eight.'),
    [
      ['Ann', 'One.'],
      ['Ann', 'Remember: two.'],
      ['Ann', 'Three.'],
      ['Ann', 'Four.'],
      ['Bo', 'Five.'],
      ['Bo', 'Six.'],
      ['+44 20 7946 0000', 'Seven.'],
      ['+44 20 7946 0000', 'Eight.'],
    ],
  ],
  'rolling captions with a pause after each line': [
    vtt(
      [' \nwe<00:00:00.300><c> pay</c>'],
      ['we pay'],
      [' \nsix<00:00:03.300><c> euros</c>'],
      ['six euros'],
      [' \nnow'],
    ),
    [[null, 'we pay six euros now']],
  ],
  'two turns below a long page': [
    `${'About the panel.\n'.repeat(12)}\nMina - 00:00\nWho?\n\nClass of 2027 - 00:06\nWe will.\n`,
    [
      ['Mina', 'Who?'],
      ['Class of 2027', 'We will.'],
    ],
  ],
  'Fathom words that open with a time': [
    'VIEW RECORDING - 1 min\n\n0:00 - Wren Hall (Pippin (UK) Ltd)\n  10:30 - that works.\n  ACTION ITEM: Book 70 seats\n',
    [['Wren Hall', '10:30 - that works.']],
  ],
  'a wrapped Gemini transcript without times': [
    '# 📝 Notes\n\n### Summary\n\n90 seats.\n\n# 📖 Transcript\n\n**Mina:** It costs\n19 euros.\n',
    [['Mina', 'It costs 19 euros.']],
  ],
  'first names and short forms in brackets': [
    '## Attendees\n\n1. Timothy Berg\n2. Mina Okafor\n\n## Notes\n\nIssue 4: Seats\n\n* [Mina] Who?\n* [tim] Me.\n\nPR 5: Coach\n\nNo news.\n',
    [
      ['Mina Okafor', 'Who?'],
      ['tim', 'Me.'],
    ],
  ],
  'a table of abbreviations without a label': [
    '| Name | Abbreviation |\n|---|---|\n| Mina Okafor | MOK |\n\nMOK: I will.\n\n- API: stays\n',
    [['Mina Okafor', 'I will.']],
  ],
  'an outline with remarks at two depths': [
    '## Present\n\n* Edda Kowal\n\n## Agenda\n\n* Edda: Welcome.\n* Temporal: turn it on\n  * Edda: Who?\n  * josé: Me.\n',
    [
      ['Edda Kowal', 'Welcome.'],
      ['Edda Kowal', 'Who?'],
      ['josé', 'Me.'],
    ],
  ],
  'Teams, a name under the timing': [
    vtt(
      ['Okafor, Mina\nHow many?'],
      ['Tom Berg (Guest)\n42'],
      ['Okafor, Mina\nNote: that is few.'],
      ['room east\nAgreed.'],
    )
      .slice(8)
      .replaceAll('\n\n', '\n'),
    [
      ['Okafor, Mina', 'How many?'],
      ['Tom Berg (Guest)', '42'],
      ['Okafor, Mina', 'Note: that is few.'],
      ['room east', 'Agreed.'],
    ],
  ],
  'Teams, copied from the pane': [
    'Transcript. Use arrow keys to navigate between transcript entries.\n\nSearch\n\nAI-generated content may be incorrect\nOM\nOkafor, Mina started transcription\nOM\nOkafor, Mina\n0 minutes 3 seconds0:03\nOkafor, Mina 0 minutes 3 seconds\nReady?\nOkafor, Mina 0 minutes 5 seconds\nOK\nTom Berg\n1 hour 1 minute 1 second1:01:01\nTom Berg 1 hour 1 minute 1 second\nIt takes 5 minutes 10 seconds.\nOM\nOkafor, Mina\n1 hour 2 minutes1:02:00\nOkafor, Mina 1 hour 2 minutes\nGood.\n',
    [
      ['Okafor, Mina', 'Ready?'],
      ['Okafor, Mina', 'OK'],
      ['Tom Berg', 'It takes 5 minutes 10 seconds.'],
      ['Okafor, Mina', 'Good.'],
    ],
  ],
  'Teams, one line a turn': [
    'Turno-20261103_090200-Grabación de la reunión\n3 de noviembre de 2026, 9:02a.m.\n1h 2m 8s\n Celia Ruiz inició la transcripción\n Celia Ruiz   0:04 20 cajas a las 9:30.\n sala norte (2)   1:00:11 Nota: yo voy.\n Celia Ruiz detuvo la transcripción\n',
    [
      ['Celia Ruiz', '20 cajas a las 9:30.'],
      ['sala norte (2)', 'Nota: yo voy.'],
    ],
  ],
  Fathom: [
    FATHOM,
    [
      ['Wren Hall', 'Who books it? I cannot.'],
      ['dev.ash', 'Plan: I will.'],
    ],
  ],
  Webex: [
    vtt(['Ready?', '1 "Hester Loam (Ops)" (2048811008)'], ['Mina: no.', '2 "" (0)'], ['I am.', '3 "Arun"']),
    [
      ['Hester Loam (Ops)', 'Ready?'],
      [null, 'Mina: no.'],
      ['Arun', 'I am.'],
    ],
  ],
  'speakers as cue identifiers': [
    vtt(['Who?', 'Mina Okafor'], ['Me.', 'tom'], ['Good.', 'Mina Okafor']),
    [
      ['Mina Okafor', 'Who?'],
      ['tom', 'Me.'],
      ['Mina Okafor', 'Good.'],
    ],
  ],
  'cue identifiers that are no speakers': [
    vtt(['Who?', 'cue-1'], ['Me.', 'Chapter 2'], ['Good.', 'outro']),
    [
      [null, 'Who?'],
      [null, 'Me.'],
      [null, 'Good.'],
    ],
  ],
  'names in brackets': [
    vtt(
      ['(Greta (Ops))\nwho can'],
      ['(Greta (Ops))\nempty it?\n-\n \n(anil m)\nI will.'],
      ['(Greta (Ops))\nThanks.\n(laughs)'],
    ),
    [
      ['Greta (Ops)', 'who can empty it?'],
      ['anil m', 'I will.'],
      ['Greta (Ops)', 'Thanks. (laughs)'],
    ],
  ],
  'sounds in brackets': [
    srt('[Music]', 'Welcome.', '[Music]'),
    [
      [null, '[Music] Welcome.'],
      [null, '[Music]'],
    ],
  ],
  'a name only on a change': [
    srt(
      'Mina Okafor: Two are lost.',
      'The plan is simple: buy more.',
      'iris | northwind: I can.',
      'By Friday.',
      'Mina Okafor: Good.',
    ),
    [
      ['Mina Okafor', 'Two are lost.'],
      ['Mina Okafor', 'The plan is simple: buy more.'],
      ['iris | northwind', 'I can.'],
      ['iris | northwind', 'By Friday.'],
      ['Mina Okafor', 'Good.'],
    ],
  ],
  'wrapped captions without speakers': [
    srt('We met in\nthe hall.', 'It was cold.', 'Remember: bring\na coat.', 'New York\nis next.'),
    [
      [null, 'We met in the hall.'],
      [null, 'It was cold.'],
      [null, 'Remember: bring a coat.'],
      [null, 'New York is next.'],
    ],
  ],
  'Zoom, with odd and rare names': [
    numbered(
      'Mina Okafor: Who?',
      'the one with the bad mic!: Me.',
      'Notes: Me too.',
      'Yes.',
      '+1 555 0100: 5 of us.',
      '[EF] joe: Hi.',
    ),
    [
      ['Mina Okafor', 'Who?'],
      ['the one with the bad mic!', 'Me.'],
      ['Notes', 'Me too.'],
      [null, 'Yes.'],
      ['+1 555 0100', '5 of us.'],
      ['[EF] joe', 'Hi.'],
    ],
  ],
  'a name, a dash and a time': [
    'Anne-Marie Holt - 00:00\nWe start at 10:30\nsharp.\n\nthe av desk - 01:00:06\nNote: fine.\n\nAnne-Marie Holt - 01:00:15\nGood.\n',
    [
      ['Anne-Marie Holt', 'We start at 10:30 sharp.'],
      ['the av desk', 'Note: fine.'],
      ['Anne-Marie Holt', 'Good.'],
    ],
  ],
  YouTube: [YOUTUBE, [[null, 'we buy 45 chairs yes yes in spring']]],
  'Gemini in French': [
    GEMINI_FRENCH,
    [
      ['Maëlle Roux', 'Il faut 19 chaises.'],
      ['salle de réunion du nord', 'Je commande.'],
    ],
  ],
  'Gemini in a language without rules': [
    '📝 Note\nRiepilogo\nComprano 90 sedie.\n📖 Trascrizione\n00:00:00\nAnna Neri: Servono 19 sedie.\nTrascrizione terminata dopo 00:01:00\nGenerata dal computer.\n',
    [['Anna Neri', 'Servono 19 sedie.']],
  ],
  'W3C notes': [
    '# Tiles\n\n * Chair: Freya Dunn\n * Scribes: Osric Pell\n\n## Attendees (sign yourself in)\n\n 1. Freya Dunn (Northwind)\n 2. Tomás Pell (Quill)\n\n## Notes\n\n[PR 12](https://example.com/12): Cache\n\n * [freya] Issue: too long.\n * Nobody objects.\n * [tomas] I will measure\n   it.\n * [zed] Me too.\n',
    [
      ['Freya Dunn', 'Issue: too long.'],
      ['Tomás Pell', 'I will measure it.'],
      ['zed', 'Me too.'],
    ],
  ],
  'TC39 notes': [
    '# 3rd March 2026 | Units\n\n**Attendees:**\n\n| Name | Abbreviation | Organization |\n|---|---|---|\n| Hollis Brand | XHB | Gauge |\n\n## Rounding\n\nPresenter: Mirela Stoica (MSA)\n\nXHB: Half to even.\n\nHB: No.\n\nMSA: I will test.\n\n## Names\n\nPresenter: Mirela Stoica (MSA)\n\nPresenter: Hollis Brand (XHB)\n',
    [
      ['Hollis Brand', 'Half to even.'],
      ['HB', 'No.'],
      ['Mirela Stoica', 'I will test.'],
    ],
  ],
  'an outline with a guest': [
    '# Steering\n\n## Links\n\n* **Recording**: <https://example.com/r>\n* **Stream**: <https://example.com/s>\n\n## Present\n\n* Edda Kowal @eddak (member)\n* Milo Ferr @mf (member)\n\n## Agenda\n\n* doc: drop it #88\n  * Edda: one thing\n    first: nobody uses it.\n  * Quentin: I will.\n* doc: add it #91\n* doc: mend it #92\n* Security: a review #93\n  * Milo: later.\n',
    [
      ['Edda Kowal', 'one thing first: nobody uses it.'],
      ['Quentin', 'I will.'],
      ['Milo Ferr', 'later.'],
    ],
  ],
  'typed notes with numbered topics': [
    'Recording: https://example.com/r\nIssue 1004: Cache\nMina: Too long.\nIssue 1004: Again\nTom: Agreed.\nIssue 1004: Once more\n',
    [
      ['Mina', 'Too long.'],
      ['Tom', 'Agreed.'],
    ],
  ],
  'a chair who speaks': [
    'Chair: Thank you.\nMina: Hello.\nChair: Go on.',
    [
      ['Chair', 'Thank you.'],
      ['Mina', 'Hello.'],
      ['Chair', 'Go on.'],
    ],
  ],
};

const word = (content: string, start: number) => ({
  type: 'pronunciation',
  start_time: String(start),
  alternatives: [{ content }],
});
const mark = (content: string) => ({ type: 'punctuation', alternatives: [{ content }] });

export const AWS = {
  jobName: 'weekly',
  results: {
    transcripts: [{ transcript: 'Who pays? Me.' }],
    speaker_labels: {
      segments: [
        { speaker_label: 'spk_0', items: [{ start_time: '0.40' }, { start_time: '0.8' }] },
        { speaker_label: 'spk_1', items: [{ start_time: '61.5' }] },
      ],
    },
    items: [word('Who', 0.4), word('pays', 0.8), mark('?'), word('Me', 61.5), mark('.')],
  },
};

export const DELIVERIES = {
  Fathom: {
    recording_id: 7,
    title: 'Rota',
    recording_start_time: '2026-06-15T23:30:00Z',
    calendar_invitees: [{ name: 'Priya Raman', email: 'priya@example.com' }, { name: null }],
    default_summary: { markdown_formatted: '90 seats' },
    transcript: [
      { speaker: { display_name: 'Mina Okafor' }, text: 'Who pays?', timestamp: '00:00:00' },
      { speaker: { display_name: 'Tom Berg' }, text: 'Me.', timestamp: '00:01:01' },
    ],
  },
  Circleback: {
    id: 7,
    name: 'Rota',
    createdAt: '2026-06-15T23:30:00.000Z',
    attendees: [{ name: 'Priya Raman' }],
    notes: '90 seats',
    transcript: [
      { speaker: 'Mina Okafor', text: 'Who pays?', timestamp: 0.4 },
      { speaker: 'Tom Berg', text: 'Me.', timestamp: 61.5 },
    ],
  },
  'Read AI': {
    session_id: '01J',
    trigger: 'meeting_end',
    title: 'Rota',
    start_time: '2026-06-15T23:30:00.095890Z',
    participants: [{ name: 'Priya Raman' }],
    summary: '90 seats',
    transcript: {
      speaker_blocks: [
        { start_time: '1781566200000', speaker: { name: 'Mina Okafor' }, words: 'Who pays?' },
        { start_time: '1781566261000', speaker: { name: 'Tom Berg' }, words: 'Me.' },
      ],
    },
  },
};
