import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkGrounding, extractFacts } from '../../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { chinese, japanese, korean } from './cjk-samples.ts';
import { labelled } from './english-samples.ts';
import { longMeeting } from './long-meeting.ts';
import { warningsFor } from './support.ts';

describe('the report', () => {
  const check = (draft: string) => checkGrounding(readTranscript(labelled.note), draft);

  it('names the claim, what is not backed, and the nearest lines', () => {
    expect(check('## Action items\n\n- Ingrid will send the signed lease.').warnings).toEqual([
      {
        kind: 'wrong_owner',
        key: expect.any(String),
        claim: 'Ingrid will send the signed lease.',
        draft_line: 3,
        unsupported: 'Ingrid',
        message: 'In the note Thomas Achebe takes this on (L9), not Ingrid.',
        nearest: [
          { line: 9, speaker: 'Ingrid Solberg', text: 'Tom, can you get the signed lease to the landlord by Friday?' },
          { line: 10, speaker: 'Thomas Achebe', text: 'Sure.' },
        ],
      },
    ]);
  });

  it('gives every claim its draft line and its source lines', () => {
    const { claims } = check('# Move\nThe site has 12 docks. Spirits were high.\n\nTom will send the lease by Monday.');
    expect(claims.map(({ draft_line, status, source_lines }) => [draft_line, status, source_lines])).toEqual([
      [2, 'backed', [8]],
      [2, 'unmatched', []],
      [4, 'warning', [9, 10]],
    ]);
  });

  it('finds no claim in an empty template', () => {
    const draft =
      '## Date\nTBD\n## 出席者\n未定\n## 결정 사항\n- 미정\n## 待办事项\n| 任务 | 负责人 |\n|---|---|\n| 待定 | 待定 |\n## Open questions\nNone.';
    expect(check(draft)).toMatchObject({ warnings: [], claims: [] });
  });

  it('compares only figures where the draft is in another language', () => {
    expect(
      warningsFor(japanese.note, 'Okada will book the venue by 19 February. The budget is 1.2 million yen.'),
    ).toEqual([]);
    expect(warningsFor(japanese.note, 'The budget is 2.1 million yen.')).toEqual(['unknown_number: 2.1 million yen']);
  });

  it('follows a change of the meeting date', () => {
    const transcript = readTranscript(labelled.note);
    const count = () => checkGrounding(transcript, 'Priya will order access points on 10 March.').warnings.length;
    expect(count()).toBe(0);
    transcript.date = '2027-03-02';
    expect(count()).toBe(1);
  });

  it('backs fifty true claims about a two-hour meeting, and no changed price', () => {
    const { note, draft } = longMeeting(2, 50);
    expect(warningsFor(note, draft)).toEqual([]);
    expect(warningsFor(note, draft.replaceAll('€', '€77'))).toHaveLength(draft.split('€').length - 1);
  });
});

describe('any text', () => {
  const pieces = [labelled, japanese, korean, chinese].flatMap(
    ({ note, minutes }) => `${note}\n${minutes}`.match(/[^ \n]{1,6}[ \n]?/g) ?? [],
  );
  const text = fc
    .array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'grapheme', maxLength: 4 })),
      { maxLength: 120, size: 'max' },
    )
    .map((some) => some.join(''));

  it('gives plain JSON whose lines all exist', () => {
    fc.assert(
      fc.property(text, text, (note, draft) => {
        const transcript = readTranscript(note);
        const [report, facts] = [checkGrounding(transcript, draft), extractFacts(transcript)];
        expect(JSON.parse(JSON.stringify([report, facts]))).toStrictEqual([report, facts]);
        const lines = [
          ...report.claims.flatMap((claim) => claim.source_lines),
          ...report.warnings.flatMap(({ nearest }) => nearest.map(({ line }) => line)),
          ...[...facts.actions, ...facts.decisions, ...facts.ambiguity_flags].flatMap((fact) => fact.lines),
        ];
        expect(lines.filter((line) => line < 1 || line > transcript.lines.length)).toEqual([]);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
