import type { Excerpt } from '../results.ts';
import type { Passage } from '../source/passages.ts';
import { withoutFiller } from '../text/filler.ts';
import { says } from '../text/rules.ts';

/** A stretch of sentences, by their indexes. Both ends belong to it. */
export interface Stretch {
  first: number;
  last: number;
}

const EXCERPT_FRAME = JSON.stringify({ from_line: 1000, to_line: 1000, text: '' }).length;
const tidied = new WeakMap<Passage, { words: string; bytes: number }>();

/** A "Yeah" is worth its room only as the answer to something. */
function isBackchannel(passage: Passage, previous: Passage | undefined): boolean {
  if (passage.keys.size > 0 || passage.figures.length > 0 || passage.text.length > 20) return false;
  const asked = previous && (previous.question || says(previous, 'asks') || says(previous, 'proposes'));
  return says(passage, 'accepts') && !(asked && previous.speaker !== passage.speaker);
}

/** A sentence as a second reader is shown it. Empty where it is all filler. */
export function shownOf(passages: readonly Passage[], index: number): { words: string; bytes: number } {
  const passage = passages[index] as Passage;
  let shown = tidied.get(passage);
  if (!shown) {
    const { written, rules } = passage;
    const left = isBackchannel(passage, passages[index - 1]) ? '' : withoutFiller(written, rules.language);
    const words = /[\p{L}\d]/u.test(left) ? left : '';
    shown = { words, bytes: Buffer.byteLength(JSON.stringify(words)) };
    tidied.set(passage, shown);
  }
  return shown;
}

export function excerptOf(passages: readonly Passage[], { first, last }: Stretch): Excerpt {
  const shown = passages.slice(first, last + 1).filter(({ index }) => shownOf(passages, index).words);
  const text = shown.map(({ index, speaker, turn }, at) => {
    const previous = shown[at - 1];
    const goesOn = previous && (speaker ? previous.speaker === speaker : previous.turn === turn);
    return `${goesOn ? ' ' : `\n${speaker ? `${speaker.name}: ` : ''}`}${shownOf(passages, index).words}`;
  });
  const lines = (shown.length > 0 ? shown : passages.slice(first, first + 1)).flatMap((passage) => passage.lines);
  return { from_line: Math.min(...lines), to_line: Math.max(...lines), text: text.join('').trim() };
}

export const isApartFrom = (others: Stretch[], { first, last }: Stretch): boolean =>
  others.every((other) => last < other.first || other.last < first);

/** In the note's order, with those that touch or overlap made one. */
export function joined(stretches: Stretch[]): Stretch[] {
  const all: Stretch[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.first - b.first)) {
    const previous = all.at(-1);
    if (previous && stretch.first <= previous.last + 1) previous.last = Math.max(previous.last, stretch.last);
    else all.push({ ...stretch });
  }
  return all;
}

/** Widens a sentence by turns forward and back, for as long as the stretch `fits`. */
export function widen(passages: readonly Passage[], centre: number, fits: (stretch: Stretch) => boolean): Stretch {
  let stretch = { first: centre, last: centre };
  for (let [ahead, back] = [true, true]; ahead || back; ) {
    const longer = { ...stretch, last: stretch.last + 1 };
    ahead &&= longer.last < passages.length && fits(longer);
    if (ahead) stretch = longer;
    const earlier = { ...stretch, first: stretch.first - 1 };
    back &&= earlier.first >= 0 && fits(earlier);
    if (back) stretch = earlier;
  }
  return stretch;
}

/** About the bytes that a stretch takes as an excerpt. */
export function bytesOf(passages: readonly Passage[], { first, last }: Stretch): number {
  let [bytes, speaker] = [EXCERPT_FRAME, undefined as Passage['speaker']];
  for (let index = first; index <= last; index++) {
    const shown = shownOf(passages, index);
    if (!shown.words) continue;
    const next = passages[index]?.speaker;
    bytes += shown.bytes + (next && next !== speaker ? Buffer.byteLength(next.name) + 2 : 0);
    speaker = next;
  }
  return bytes;
}
