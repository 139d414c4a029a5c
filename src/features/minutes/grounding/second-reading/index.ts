import { toClock } from '../../transcript/index.ts';
import type { JudgedClaim } from '../checks/judge.ts';
import type { GroundingReport, ItemEvidence, Said } from '../results.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { append } from '../text/collections.ts';
import { says } from '../text/rules.ts';
import { excerptsAround, likelySources } from './review.ts';
import { findUncovered } from './uncovered.ts';

/** The claims on one line of the draft. */
interface Item {
  line: number;
  kind: ItemEvidence['item'];
  claims: JudgedClaim[];
  /** The sentences that its verified quotes are from. */
  quoted: Passage[];
}

const MOST_SAID = 4;
/** What a second reading may cost, in bytes of JSON. Very long minutes get less for each item. */
const REVIEW_BYTES = { item: 1560, least: 500, draft: 60_000 };
const UNCOVERED_BYTES = { passage: 1100, least: 350 };
/** A short meeting is not worth reading twice: `review`, one item and one uncovered passage get these shares of it. */
const SHARE_OF_NOTE = { review: 0.55, item: 0.065, uncovered: 0.03 };
/** Somebody who checks a few bare sentences wants the passages for all of them. */
const FEW_LINES = 5;
/** The share of an earlier item's words that tells that this meeting spoke of it too. */
const SPOKEN_OF = 0.3;

const between = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

function kindOf({ subject: { claim, reading, attributions } }: JudgedClaim): Item['kind'] {
  if (claim.section === 'actions') return 'action';
  if (claim.section === 'decisions') return 'decision';
  // Under a heading of the user's own, the wording tells.
  if (claim.section !== 'other') return 'statement';
  if (says(reading, 'decides')) return 'decision';
  return attributions.some(({ role }) => role === 'owner') ? 'action' : 'statement';
}

function itemsOf(judged: JudgedClaim[], quoted: ReadonlyMap<number, Passage[]>): Item[] {
  const byLine = new Map<number, JudgedClaim[]>();
  for (const one of judged) if (one.subject.claim.section !== 'title') append(byLine, one.subject.claim.line, one);
  return [...byLine].map(([line, claims]) => {
    const kind = claims.map(kindOf).find((found) => found !== 'statement') ?? 'statement';
    return { line, kind, claims, quoted: quoted.get(line) ?? [] };
  });
}

function evidenceFor({ line, kind, claims, quoted }: Item, meeting: Meeting): ItemEvidence {
  const support = quoted.length > 0 ? quoted : claims.flatMap((claim) => claim.support);
  const said = [...new Set(support)]
    .slice(0, MOST_SAID)
    .sort((a, b) => a.index - b.index)
    .map(
      (passage): Said => ({ ...meeting.quote(passage), time: passage.time === null ? null : toClock(passage.time) }),
    );
  const unquoted = claims.some(({ carried }) => carried) ? 'carried' : said.length > 0 ? 'passage' : 'none';
  return { draft_line: line, item: kind, basis: quoted.length > 0 ? 'quote' : unquoted, said };
}

/** What a model, and then a person, needs in order to judge what rules cannot: whether the meeting meant it. */
export function secondReading(
  judged: JudgedClaim[],
  quoted: ReadonlyMap<number, Passage[]>,
  meeting: Meeting,
): Pick<GroundingReport, 'review' | 'uncovered' | 'evidence'> {
  const items = itemsOf(judged, quoted);
  const evidence = items.map((item) => evidenceFor(item, meeting));
  const isBare = items.length <= FEW_LINES && judged.every(({ subject }) => subject.claim.section === 'other');
  const settled = items.filter(({ kind }) => isBare || kind !== 'statement');
  const covered = new Set(items.flatMap((item) => [...item.quoted, ...item.claims.flatMap(({ support }) => support)]));
  const inAll = Math.min(REVIEW_BYTES.draft, meeting.bytes * SHARE_OF_NOTE.review);
  const share = Math.min(inAll / settled.length, meeting.bytes * SHARE_OF_NOTE.item);
  const bytes = between(REVIEW_BYTES.least, share, REVIEW_BYTES.item);
  // An earlier meeting's open item is not in this note, and a second reader would drop it for that.
  const review = settled
    .filter(({ claims }) => !claims.some(({ carried, subject }) => carried && subject.found < SPOKEN_OF))
    .map(({ line, claims, quoted }) => {
      const subjects = claims.map(({ subject }) => subject);
      const pointedTo = [...quoted, ...subjects.flatMap(({ cited }) => cited)];
      const centres = [...pointedTo, ...likelySources(subjects, meeting)];
      return { draft_line: line, passages: excerptsAround(centres, bytes, meeting) };
    });
  const terms = settled.flatMap(({ claims }) => claims.flatMap(({ subject }) => subject.reading.terms));
  const room = between(UNCOVERED_BYTES.least, meeting.bytes * SHARE_OF_NOTE.uncovered, UNCOVERED_BYTES.passage);
  const uncovered = findUncovered({ passages: covered, keys: new Set(terms.map(({ key }) => key)) }, room, meeting);
  return { review, uncovered, evidence };
}
