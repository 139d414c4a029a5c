import { before, overlaps, spanOf } from '../../../../core/spans.ts';
import type { Figure } from '../figures/types.ts';
import { saysBefore } from '../text/rules.ts';
import type { Reading } from './sentence.ts';

/** The 625 of PR625. Fewer digits are part of a word: MP3, B2B, i18n. */
const JOINED_NUMBER = /(?<=[A-Za-z]{2})\d{3,9}(?![\dA-Za-z]|[.,]\d)/g;
/** "PR 625", "EIPs 4844", "PR-625", "PR625", "#625", "v2" and "Alpha 2", but no word that only opens the sentence. */
const LABEL_BEFORE = /(?:\b[A-Z]{2,}s?[ -]?|#|\b[vV]|[a-z,] [A-Z][A-Za-z]+[ -]?|[a-z]-?)$/;
/** Between identifiers that share a label: "PRs 726 and 727". */
const SHARES_LABEL = /^(?:,| ?[/&]|,? \p{L}{1,3}) ?$/u;

/** Adds the numbers that are written onto a label, so that PR625, "PR #625" and "PR 625" read alike. */
export function withIdentifiers(figures: Figure[], text: string): Figure[] {
  const joined = [...text.matchAll(JOINED_NUMBER)]
    .map((match): Figure => ({ kind: 'number', ...spanOf(match), text: match[0], values: [Number(match[0])] }))
    .filter((number) => !figures.some((figure) => !figure.weak && overlaps(figure, number)));
  const others = figures.filter((figure) => !joined.some((number) => overlaps(figure, number)));
  return joined.length > 0 ? [...others, ...joined].sort((a, b) => a.start - b.start) : figures;
}

/** Whether a number names a thing and measures nothing. */
export function isIdentifier(figure: Figure, reading: Reading): boolean {
  if (figure.kind !== 'number' || figure.unit || !/^[#vV]?[\d.]+$/.test(figure.text)) return false;
  if (!/^\d/.test(figure.text) || LABEL_BEFORE.test(before(reading.text, figure.start))) return true;
  // A quantity of this size has a unit or a separator, or is round.
  if (/^\d{3,}[1-9]$/.test(figure.text) && !figure.noun) return true;
  if (saysBefore(reading, 'labelsNumber', figure.start)) return true;
  const previous = reading.figures[reading.figures.indexOf(figure) - 1];
  const listed = previous && SHARES_LABEL.test(reading.text.slice(previous.end, figure.start));
  return Boolean(listed) && previous?.text.length === figure.text.length && isIdentifier(previous, reading);
}
