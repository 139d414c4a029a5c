import type { Cue } from '../cues.ts';
import { shareOf } from '../labels.ts';
import type { Reader } from '../source.ts';
import type { Part } from '../types.ts';
import { cuesOf, readCues, saidBy } from './captions.ts';

/** YouTube's automatic captions scroll: a cue opens with the line that the one before it ended with. */
export const rollingCaptions: Reader = (source) => {
  const cues = cuesOf(source);
  const hasWordTimes = (cue: Cue): boolean => /><c>/.test(cue.lines[0]?.raw ?? '');
  const repeating = new Set(
    cues.filter((cue, index) => !hasWordTimes(cue) && cue.lines[0]?.text === cues[index - 1]?.lines.at(-1)?.text),
  );
  const scrolls = (cue: Cue): boolean => (repeating.has(cue) && cue.lines.length > 1) || hasWordTimes(cue);
  if (shareOf(cues, (cue) => repeating.has(cue)) < 0.5 || !cues.some(scrolls)) return undefined;

  const echoes = new Map<number, number>();
  let last: Part | undefined;
  const reading = readCues(source, (cue) => {
    const fresh = cue.lines.slice(repeating.has(cue) ? 1 : 0);
    if (repeating.has(cue) && last) echoes.set((cue.lines[0] as Part).line, last.line);
    last = fresh.at(-1) ?? last;
    return saidBy(null, fresh);
  });
  return { ...reading, echoes };
};
