import type { Cue } from '../cues.ts';
import type { Reader } from '../source.ts';
import type { Part } from '../types.ts';
import { cuesOf, readCues, saidBy } from './captions.ts';

/** YouTube's automatic captions scroll: a cue opens with the line that the one before it ended with. */
export const rollingCaptions: Reader = (source) => {
  const cues = cuesOf(source);
  const hasWordTimes = ({ raw }: Cue['lines'][number]): boolean => /\d><c[.>]/.test(raw);
  const repeating = new Set(
    cues.filter(
      ({ lines: [first] }, at) => first && !hasWordTimes(first) && first.text === cues[at - 1]?.lines.at(-1)?.text,
    ),
  );
  // After a pause nothing is repeated, so with word times any repeat will do.
  const scrolls = cues.some(({ lines }) => lines.some(hasWordTimes))
    ? repeating.size > 0
    : repeating.size * 2 >= cues.length && [...repeating].some(({ lines }) => lines.length > 1);
  if (!scrolls) return undefined;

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
