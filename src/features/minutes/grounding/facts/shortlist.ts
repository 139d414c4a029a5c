import { clip } from '../../../../core/text.ts';
import type { Meeting } from '../source/meeting.ts';
import type { Passage } from '../source/passages.ts';
import { withoutFiller } from '../text/filler.ts';

export interface Candidate<Fact> {
  fact: Fact;
  passages: Passage[];
  weight: number;
}

const LONGEST_TEXT = 240;

export function shortlist<Fact>(candidates: Candidate<Fact>[], most: number): Candidate<Fact>[] {
  return candidates.toSorted((a, b) => b.weight - a.weight).slice(0, most);
}

/** Enough of these sentences to recognise them by. Their lines have the rest. */
export function wordsOf(sentences: string[], { rules }: Meeting): string {
  return clip(withoutFiller(sentences.join(' '), rules.language), LONGEST_TEXT);
}
