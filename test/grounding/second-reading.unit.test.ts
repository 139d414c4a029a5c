import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type CheckOptions, checkGrounding } from '../../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../../src/features/minutes/transcript/index.ts';
import { japanese } from './cjk-samples.ts';
import { captions, labelled } from './english-samples.ts';
import { longMeeting } from './long-meeting.ts';

const NOTE = `Ada Brandt: Morning. Um, the the first thing is, you know, the canteen.
Omar Reyes: Mm-hmm.
Ada Brandt: We decided to close the canteen on Fridays, uh, starting in spring.
Omar Reyes: Yeah.
Ines Kowal: The lift has been noisy lately.
Omar Reyes: I'll send the parking survey to all tenants by Friday.
Ines Kowal: It rained a lot.
Ada Brandt: Ines, can you order the new door badges?
Ines Kowal: Sure.`;
const DRAFT = `## Decisions
- The canteen closes on Fridays.
## Action items
- Omar will send the parking survey.
- Ines will order door badges.`;
const check = (draft: string, options?: CheckOptions, note = NOTE) =>
  checkGrounding(readTranscript(note), draft, options);

describe('review', () => {
  it('gives each decision and action item its passages, with speakers and without filler', () => {
    const { review } = check(`## Summary\nThe lift is noisy.\n${DRAFT}`);
    expect(review.map(({ draft_line }) => draft_line)).toEqual([4, 6, 7]);
    expect(review[0].passages[0].text).toContain(
      'Ada Brandt: Morning. the first thing is, the canteen. We decided to close the canteen on Fridays, starting in spring.',
    );
    expect(review[2].passages.at(-1)).toMatchObject({ to_line: 9, text: expect.stringMatching(/Ines Kowal: Sure.$/) });
  });

  it('serves a single sentence, and has nothing for an invented one', () => {
    expect(check('The lift is noisy.').review[0].passages[0].text).toContain('lift');
    expect(check('## Decisions\n- Adopt a mascot.').review).toEqual([{ draft_line: 2, passages: [] }]);
  });

  it('stays within 1,600 bytes an item in a long meeting', () => {
    const { note, draft } = longMeeting(2, 50);
    const sizes = check(draft, {}, note).review.map((item) => Buffer.byteLength(JSON.stringify(item)));
    expect(sizes.length).toBeGreaterThan(10);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(1600);
  });
});

describe('uncovered', () => {
  it('is empty for complete minutes', () => {
    expect(check(DRAFT).uncovered).toEqual([]);
  });

  it.each(['canteen', 'survey', 'badges'])('holds the %s, and no other item, once that is left out', (word) => {
    const lines = DRAFT.split('\n').filter((line) => !line.includes(word));
    const [{ text }, ...others] = check(lines.join('\n')).uncovered;
    expect([...new Set(text.match(/canteen|survey|badges/g)), ...others]).toEqual([word]);
  });
});

describe('a quote', () => {
  const verdict = (quote: string, draft_line = 2) => {
    const { warnings, evidence } = check(DRAFT, { quotes: [{ draft_line, quote }] });
    return [...warnings.map(({ kind }) => kind), evidence[0].basis];
  };

  it.each([
    'we decided to close the canteen on fridays starting in spring',
    '“We decided to close the canteen … in spring.”',
    'L3 Ada Brandt: We decided to close the canteen',
    'the first thing is the canteen. We decided to close',
  ])('is found: %s', (quote) => {
    expect(verdict(quote)).toEqual(['quote']);
  });

  it.each([
    'We decided not to close the canteen',
    'We decided to open the canteen',
    'We close the canteen',
    'in spring ... We decided',
    'ided to clo',
    'um',
  ])('is refused: %s', (quote) => {
    expect(verdict(quote)).toEqual(['bad_quote', 'passage']);
  });

  it('must belong to an item', () => {
    expect(verdict('close the canteen', 1)).toEqual(['bad_quote', 'passage']);
  });

  it('shows who said it and when', () => {
    const { text, speaker, line } = readTranscript(captions.note).turns[0];
    const quote = text.split(' ').slice(0, 4).join(' ');
    const [{ said }] = check('Something.', { quotes: [{ draft_line: 1, quote }] }, captions.note).evidence;
    expect(said[0]).toMatchObject({ speaker, line, time: expect.stringMatching(/^\d\d:\d\d$/) });
  });

  it('is always found when it is a turn of the note, in any case', () => {
    const turns = [labelled, japanese].flatMap(({ note }) =>
      readTranscript(note).turns.flatMap(({ kind, text }) => (kind === 'speech' ? { note, text } : [])),
    );
    fc.assert(
      fc.property(fc.constantFrom(...turns), ({ note, text }) => {
        const quotes = [{ draft_line: 1, quote: text.toUpperCase() }];
        expect(check('Something.', { quotes }, note).evidence[0].basis).toBe('quote');
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});

describe('an open item of an earlier meeting', () => {
  const carried = ['Renew the fire certificate | Zofia Lind | 2027-05-14'];
  const row = (cells: string) => `## Action items\n| Task | Owner | Due |\n|---|---|---|\n| ${cells} |`;

  it('is not called invented', () => {
    expect(check(row(carried[0])).warnings).not.toEqual([]);
    expect(check(row(carried[0]), { carried })).toMatchObject({
      warnings: [],
      review: [],
      evidence: [{ basis: 'carried' }],
    });
  });

  it('backs no other owner or date', () => {
    const { warnings } = check(row('Renew the fire certificate | Bruno Diaz | 2027-06-30'), { carried });
    expect(warnings.map(({ unsupported }) => unsupported)).toEqual(['Bruno Diaz', '2027-06-30']);
  });
});
