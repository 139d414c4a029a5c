import { joinIdentifiers } from '../../../../core/identifiers.ts';
import { foldText } from '../../../../core/text.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { append, maxBy } from '../text/collections.ts';
import { withoutPossibleFiller } from '../text/filler.ts';
import { normalise } from '../text/script.ts';
import { shownOf } from './excerpts.ts';

interface Word {
  word: string;
  passage: Passage;
  /** Of an "Okay" or "Right" that excerpts leave out. */
  optional: boolean;
}

/** In scripts without spaces, or whose spacing varies, each character is a word. */
const ONE_CHARACTER_WORD = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}\p{sc=Thai}]/u.source;
/** "budget" */
const SPACED_WORD = /[\p{sc=Latin}\p{sc=Cyrl}\p{sc=Grek}]+/u.source;
const WORD = new RegExp(String.raw`\d+|${ONE_CHARACTER_WORD}|${SPACED_WORD}|\p{L}`, 'gu');
/** A new line or an ellipsis, and the `L12 [03:15]` that `read_note` puts before the words. */
const GAP = /\n|\.{3}|\[?\bL\d+\b\]?(?: \[[\d:]+\])?/;
/** How many words a quote may skip at a gap, or as filler between two gaps. */
const LONGEST_GAP = 300;
/** How many words of others may interrupt the speaker. */
const LONGEST_INTERRUPTION = 6;
const LONGEST_STUTTER = 3;
/** How many places with a quote's rarest word are tried, the nearest first. */
const MOST_PLACES = 2000;
interface Spoken {
  said: Word[];
  /** Where each word stands in `said`. */
  places: Map<string, number[]>;
}

const spoken = new WeakMap<Meeting, Spoken>();

function wordsOf(text: string, { rules }: Meeting): string[] {
  const bare = foldText(joinIdentifiers(withoutPossibleFiller(text, rules.language))).replaceAll("'", '');
  return bare.match(WORD) ?? [];
}

function wordsOfNote(meeting: Meeting): Spoken {
  const known = spoken.get(meeting);
  if (known) return known;
  const said = meeting.passages.flatMap((passage) => {
    const optional = !shownOf(meeting.passages, passage.index).words;
    return wordsOf(passage.written, meeting).map((word) => ({ word, passage, optional }));
  });
  const places = new Map<string, number[]>();
  for (const [at, { word }] of said.entries()) append(places, word, at);
  spoken.set(meeting, { said, places });
  return { said, places };
}

/** How many words from `at` on only repeat those before them. */
function stutterAt(said: Word[], at: number): number {
  for (let length = 1; length <= LONGEST_STUTTER; length++) {
    const again = said.slice(at, at + length);
    if (
      again.length === length &&
      again.every(({ word }, step) => word === said[at - length + step]?.word && !/\d/.test(word))
    )
      return length;
  }
  return 0;
}

/** How many words from `at` on are a short remark by somebody else. */
function interruptionAt(said: Word[], at: number): number {
  const speaker = said[at - 1]?.passage.speaker;
  const ahead = said.slice(at, at + LONGEST_INTERRUPTION + 1);
  return Math.max(
    0,
    ahead.findIndex(({ passage }) => passage.speaker === speaker),
  );
}

/** Where `words` end in the note, if they start at `start`. */
function endOfMatch(words: string[], said: Word[], start: number): number | undefined {
  let at = start;
  for (const word of words) {
    while (said[at]?.word !== word) {
      const skipped =
        at > start ? Number(said[at]?.optional ?? 0) || stutterAt(said, at) || interruptionAt(said, at) : 0;
      if (skipped === 0) return undefined;
      at += skipped;
    }
    at++;
  }
  return at;
}

/** The sentences that hold the pieces in order, the first of them at `start`. */
function passagesFrom(pieces: string[][], said: Word[], start: number): Passage[] | undefined {
  const passages = new Set<Passage>();
  let at = start;
  for (const [index, piece] of pieces.entries()) {
    const limit = index === 0 ? at : at + LONGEST_GAP;
    while (at < limit && endOfMatch(piece, said, at) === undefined) at++;
    const end = endOfMatch(piece, said, at);
    if (end === undefined) return undefined;
    for (const { passage } of said.slice(at, end)) passages.add(passage);
    at = end;
  }
  return [...passages];
}

/** The sentences that a quote is from, whatever its case, punctuation and filler. Of several, those nearest to `near`. */
export function findQuote(quote: string, near: Passage | undefined, meeting: Meeting): Passage[] | undefined {
  const speakers = meeting.directory.people.filter(({ standing }) => standing === 'speaker');
  const pieces = speakers
    .reduce((text, { name }) => text.replaceAll(`${name}:`, '\n'), normalise(quote))
    .split(GAP)
    .map((piece) => wordsOf(piece, meeting))
    .filter((words) => words.length > 0);
  const [opening] = pieces;
  if (!opening) return undefined;
  const { said, places } = wordsOfNote(meeting);
  const [rarest = ''] = maxBy(opening, (word) => -(places.get(word)?.length ?? 0));
  const distance = (at: number): number => Math.abs((said[at]?.passage.index ?? 0) - (near?.index ?? 0));
  const nearestFirst = places.get(rarest)?.toSorted((a, b) => distance(a) - distance(b)) ?? [];
  for (const place of nearestFirst.slice(0, MOST_PLACES)) {
    const latest = place - opening.indexOf(rarest);
    for (let start = latest; start >= Math.max(0, latest - LONGEST_GAP); start--) {
      if (said[start]?.word !== opening[0] || (endOfMatch(opening, said, start) ?? 0) <= place) continue;
      const passages = passagesFrom(pieces, said, start);
      if (passages) return passages;
    }
  }
  return undefined;
}
