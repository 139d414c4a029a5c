import { findFigures } from '../figures/find.ts';
import type { Today } from '../figures/relative-dates.ts';
import type { Figure } from '../figures/types.ts';
import type { Cast } from '../people/cast.ts';
import type { Mention } from '../people/person.ts';
import { blank, overlaps } from '../text/patterns.ts';
import type { Language } from '../text/script.ts';
import { clauseBreaks } from '../text/split.ts';
import { findTerms, type Term } from '../text/terms.ts';

/** One sentence, of the note or of a draft, read into who, how much, when and what about. */
export interface Reading {
  written: string;
  /** As written, with one CJK comma for both. */
  text: string;
  /** The text with its figures blanked, which is what cues are matched against. */
  frame: string;
  language: Language;
  figures: Figure[];
  mentions: Mention[];
  terms: Term[];
  breaks: number[];
}

export function readSentence(written: string, language: Language, cast: Cast, today: Today): Reading {
  const text = written.replaceAll('，', '、');
  const named = cast.mentionsIn(text, language);
  // The 2 of "Speaker 2" is no number, and the April of "3 April" no person.
  const labels = named.filter(
    ({ people }) =>
      people[0]?.standing !== 'mentioned' && !/^(?:April|May|June|August)$/.test(people[0]?.name.split(' ')[0] ?? ''),
  );
  const figures = findFigures(blank(text, labels), today);
  const firm = figures.filter((figure) => !figure.weak || figure.kind === 'date');
  const mentions = named.filter((mention) => !firm.some((figure) => overlaps(figure, mention)));
  const frame = blank(text, firm);
  const participants = mentions.filter(({ people }) => people[0]?.standing !== 'mentioned' && !people[0]?.anonymous);
  const terms = findTerms(blank(frame, participants), language);
  return { written, text, frame, language, figures, mentions, terms, breaks: clauseBreaks(text, firm) };
}

/** Numbers as terms: "eighteen gigs" tells who said a thing as well as any word does. */
export function numberKeys(figures: Figure[]): string[] {
  return figures.filter(({ kind, weak }) => kind === 'number' && !weak).map(({ values }) => `#${values[0]}`);
}
