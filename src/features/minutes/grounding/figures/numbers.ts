import { HAN_DIGITS } from '../../../../core/languages/zh/han-numerals.ts';
import { findNumerals } from '../../../../core/numbers/index.ts';
import { after, before } from '../../../../core/spans.ts';
import type { Sentence } from './cues.ts';
import { findIdioms } from './idioms.ts';
import { readTogether } from './pairs.ts';
import { dateAhead } from './relative-dates.ts';
import { bothHalves } from './times.ts';
import type { Figure } from './types.ts';
import { withUnit } from './units.ts';

/** Two digits, or two Han digits, before the mark of a year. */
const SHORT_YEAR = new RegExp(`^[\\d${HAN_DIGITS}]{2} ?.$`);

export function findNumbers(sentence: Sentence): Figure[] {
  const figures: Figure[] = [];
  const scales: (number | undefined)[] = [];
  for (const numeral of findNumerals(sentence.text, sentence.language)) {
    // The "cent" of "dix pour cent" belongs to the number before it.
    if (numeral.end <= (figures.at(-1)?.end ?? 0)) continue;
    figures.push(withUnit(numeral, sentence));
    scales.push(numeral.scale);
  }
  for (let index = figures.length - 1; index > 0; index--)
    readTogether(figures[index - 1] as Figure, figures[index] as Figure, scales.slice(index - 1, index + 1), sentence);
  for (const { values, end } of figures) {
    // Eleven cents is also 0.11.
    if (sentence.cues.follows('cents', after(sentence.folded, end)))
      values.push((values.findLast(Number.isInteger) ?? 0) / 100);
  }
  const idioms = findIdioms(sentence).filter(
    ({ start, end }) => !figures.some((figure) => figure.start <= start && end <= figure.end),
  );
  for (const figure of [...figures, ...idioms]) {
    if (!Number.isInteger(figure.values[0])) continue;
    addDateReading(figure, sentence);
    addClockReading(figure, sentence);
  }
  return [...figures, ...idioms];
}

/** A number may also be a day ahead ("in two weeks"), a year or a day of the month. */
function addDateReading(figure: Figure, { folded, cues, today }: Sentence): void {
  const [value = 0] = figure.values;
  const [left, right] = [before(folded, figure.start), after(folded, figure.end)];
  // A mark that is also a unit has become the figure's last letter.
  const fromLastLetter = after(folded, figure.end - 1);
  // In "2012 to 2015", the second may lend its mark to the first.
  const isYearWord =
    Boolean(cues.follows('yearMark', fromLastLetter)) || (figure.unit === 'year' && /^\d{4}$/.test(figure.text));
  const dayMark = cues.follows('dayMark', figure.unit ? fromLastLetter : right);
  if (
    /^(?:day|week|month)$/.test(figure.unit ?? '') &&
    (cues.precedes('beforeDelay', left) || cues.follows('afterDelay', right))
  ) {
    figure.date = dateAhead(`in ${value} ${figure.unit}s`, today);
  } else if (
    value >= 1900 &&
    value < 2100 &&
    (isYearWord || (!figure.unit && /^(?:\d{4}$|[a-z])/i.test(figure.text)))
  ) {
    figure.date = { readings: [{ year: value }] };
    figure.unit = undefined;
    if (isYearWord || cues.precedes('beforeYear', left)) figure.kind = 'date';
  } else if (isYearWord && SHORT_YEAR.test(figure.text)) {
    const short = figure.values.at(-1) ?? value;
    figure.date = { readings: [{ year: 2000 + short }, { year: 1900 + short }] };
  } else if (value >= 1 && value <= 31 && dayMark) {
    figure.date = { readings: [{ day: value }] };
    if (!figure.unit || cues.follows('afterDay', right)) figure.kind = 'date';
  }
}

/** "At three" may be an hour of the day, and "à 15 heures" is one. */
function addClockReading(figure: Figure, { folded, cues }: Sentence): void {
  const [value = 0] = figure.values;
  if (value > 24) return;
  const isIntroduced = cues.precedes('beforeHour', before(folded, figure.start));
  const isMarked = cues.occurs('hourMark', folded.slice(figure.start, figure.end).replace(/^\d+/, ''));
  const startsRange = cues.fills('range', /^(.{1,5}?)\0/.exec(after(folded, figure.end))?.[1] ?? '');
  if (isMarked || ((isIntroduced || startsRange) && !figure.unit)) figure.clock ??= bothHalves(value, 0);
  if (isMarked && isIntroduced) figure.kind = 'time';
}
