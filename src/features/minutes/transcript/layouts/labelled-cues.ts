import type { Cue } from '../cues.ts';
import { type Labelled, looksLikeName, recurringLabels, shareOf, splitLabel, startsInLowerCase } from '../labels.ts';
import type { Reader, Source } from '../source.ts';
import { endsSentence } from '../turns.ts';
import type { Reading } from '../types.ts';
import { cuesOf, readCues, saidBy } from './captions.ts';

/** Zoom puts a space after its colon, so a name may hold a bare one: "Mina 9:30 shift: Hello". */
function labelOf({ lines }: Cue): Labelled | null {
  const text = lines[0]?.text.replace(/^\[(SPEAKER_\d+)\]:?/, '$1:') ?? '';
  const [, label, rest = ''] = /^([^：]{1,100}?): (.*)$/.exec(text) ?? [];
  return label?.trim() ? { label: label.trim(), rest: rest.trim() } : splitLabel(text);
}

/** The cues whose label would pass for a name in any file. */
function plainlyNamed(cues: Cue[]): Map<Cue, Labelled> {
  const labels = cues.map(labelOf);
  const recurring = recurringLabels(
    labels.map((found) => found?.label),
    3,
  );
  const named = new Map<Cue, Labelled>();
  for (const [index, found] of labels.entries()) {
    if (!found) continue;
    const before = cues[index - 1]?.lines.at(-1)?.text;
    const midSentence = before !== undefined && startsInLowerCase(found.label) && !endsSentence(before);
    if (recurring.has(found.label) || (looksLikeName(found.label) && !midSentence))
      named.set(cues[index] as Cue, found);
  }
  return named;
}

function readLabels(source: Source, labelIn: (cue: Cue) => Labelled | null | undefined, carried: boolean): Reading {
  let speaker: string | undefined;
  return readCues(source, (cue) => {
    const found = labelIn(cue);
    speaker = found?.label ?? (carried ? speaker : undefined);
    return saidBy(
      speaker,
      cue.lines.map(({ line, text }, index) => ({ line, text: found && index === 0 ? found.rest : text })),
    );
  });
}

const isZoom = (source: Source): boolean =>
  source.captions?.isVtt === true && cuesOf(source).every(({ id = '' }) => /^\d+$/.test(id));

/** The first cue of a turn has the name, and the others belong to the same person. */
export const nameOnChange: Reader = (source) => {
  const cues = cuesOf(source);
  // In Zoom's files, a cue without a name is from someone whom Zoom did not know.
  if (cues.every(labelOf) || (isZoom(source) && shareOf(cues, labelOf) >= 0.75)) return undefined;
  const named = plainlyNamed(cues);
  const names = [...named.values()].map(({ label }) => label);
  const repeats = names.filter((name, index) => name === names[index - 1]).length;
  if (!cues.slice(0, 3).some((cue) => named.has(cue)) || repeats > names.length / 10) return undefined;
  if (names.length === 1 && !named.has(cues[0] as Cue)) return undefined;
  return readLabels(source, (cue) => named.get(cue), true);
};

/** Zoom's: every label is a speaker, however it is spelt and however seldom it speaks. */
export const nameInEveryCue: Reader = (source) => {
  const cues = cuesOf(source);
  if (shareOf(cues, labelOf) < 0.5 || (!isZoom(source) && plainlyNamed(cues).size === 0)) return undefined;
  return readLabels(source, labelOf, false);
};

/** Any other captions. "Remember:" opens a cue now and then, so here a name must recur. */
export const otherCaptions: Reader = (source) => {
  if (!source.captions) return undefined;
  const named = plainlyNamed(cuesOf(source));
  const recurring = recurringLabels(
    [...named.values()].map(({ label }) => label),
    2,
  );
  return readLabels(source, (cue) => (recurring.has(named.get(cue)?.label ?? '') ? named.get(cue) : null), false);
};
