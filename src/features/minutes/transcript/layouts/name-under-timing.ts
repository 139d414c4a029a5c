import { looksLikeName, recurringLabels, shareOf } from '../labels.ts';
import type { Reader } from '../source.ts';
import { cuesOf, readCues, saidBy } from './captions.ts';

/** Teams' older Word export: the timing, the name on a line of its own, and the words. */
export const nameUnderTiming: Reader = (source) => {
  const cues = cuesOf(source);
  const firsts = cues.map(({ lines }) => (lines.length > 1 ? (lines[0]?.text ?? '') : ''));
  // Captions have a heading or numbers, and this export has neither.
  const isBare = !source.captions?.isVtt && cues.every(({ id }) => id === undefined);
  const recurring = recurringLabels(firsts, 2);
  // Wrapped captions have two lines as well, but the first neither recurs nor is capitalised throughout.
  const isName = (text: string): boolean =>
    !/: |：|[,!?]$|\p{Ll}{3}\.$/u.test(text) &&
    (recurring.has(text) || ((isBare || /^\p{Lu}.*\p{Ll}/u.test(text)) && looksLikeName(text)));
  if (shareOf(firsts, isName) < 0.6) return undefined;
  const names = new Set(firsts);
  return readCues(source, ({ lines }) => {
    const [first, ...rest] = lines;
    if (rest.length > 0) return saidBy(first?.text.replace(/:$/, ''), rest);
    return names.has(first?.text ?? '') ? [] : saidBy(null, lines);
  });
};
