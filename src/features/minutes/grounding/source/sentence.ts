import { ENGLISH_NAMES } from '../../../../core/languages/subjects/names.ts';
import { blank, overlaps } from '../../../../core/spans.ts';
import { findFigures } from '../figures/find.ts';
import type { Today } from '../figures/relative-dates.ts';
import type { Figure } from '../figures/types.ts';
import type { Directory } from '../people/directory.ts';
import type { Mention } from '../people/person.ts';
import type { Rules } from '../text/rules.ts';
import { LIST_COMMA, WIDE_COMMA } from '../text/script.ts';
import { clauseBreaks } from '../text/split.ts';
import { findTerms, type Term } from '../text/terms.ts';
import { withIdentifiers } from './identifiers.ts';

/** One sentence, of the note or of a draft, read into who, how much, when and what about. */
export interface Reading {
  written: string;
  /** As written, with one CJK comma for both. */
  text: string;
  /** The text with its figures blanked, which is what cues are matched against. */
  frame: string;
  rules: Rules;
  figures: Figure[];
  mentions: Mention[];
  terms: Term[];
  breaks: number[];
}

export function readSentence(written: string, rules: Rules, directory: Directory, today: Today): Reading {
  const text = written.replaceAll(WIDE_COMMA, LIST_COMMA);
  const named = directory.mentionsIn(text, rules);
  // The 2 of "Speaker 2" is no number, and the April of "3 April" no person.
  const labels = named.filter(
    ({ people: [person] }) => person?.standing !== 'mentioned' && !ENGLISH_NAMES.months.test(person?.name ?? ''),
  );
  const unlabelled = blank(text, labels);
  const figures = withIdentifiers(findFigures(unlabelled, today, rules.language), unlabelled);
  const firm = figures.filter((figure) => !figure.weak || figure.kind === 'date');
  const mentions = named.filter((mention) => !firm.some((figure) => overlaps(figure, mention)));
  const frame = blank(text, firm);
  const participants = mentions.filter(({ people }) => people[0]?.standing !== 'mentioned' && !people[0]?.anonymous);
  const terms = findTerms(blank(frame, participants), rules.language);
  return { written, text, frame, rules, figures, mentions, terms, breaks: clauseBreaks(text, firm, rules.clauseEnd) };
}

/** Numbers as terms: "eighteen gigs" tells who said a thing as well as any word does. */
export function numberKeys(figures: Figure[]): string[] {
  return figures.filter(({ kind, weak }) => kind === 'number' && !weak).map(({ values }) => `#${values[0]}`);
}
