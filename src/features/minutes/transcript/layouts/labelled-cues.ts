import { type Labelled, looksLikeName, recurringLabels, shareOf, splitLabel, startsInLowerCase } from '../labels.ts';
import type { Reader, Source } from '../source.ts';
import { endsSentence } from '../turns.ts';
import type { Part, Reading } from '../types.ts';
import { cuesOf, readCues } from './captions.ts';

/** Zoom puts a space after its colon, so a name may hold a bare one: "Mina 9:30 shift: Hello". */
function labelOf(line: Part | undefined): Labelled | null {
  const text = line?.text.replace(/^(?:- ?|>> ?)/, '').replace(/^\[(SPEAKER_\d+)\]:?/, '$1:') ?? '';
  const [, label, rest = ''] = /^([^：]{1,100}?): (.*)$/.exec(text) ?? [];
  return label?.trim() ? { label: label.trim(), rest: rest.trim() } : splitLabel(text);
}

const openingLines = (source: Source): Part[] => cuesOf(source).flatMap(({ lines }) => lines.slice(0, 1));

/** The lines whose label would pass for a name in any file. Two people can share a cue. */
function plainlyNamed(source: Source): Map<Part, Labelled> {
  const opening = new Set(openingLines(source));
  const lines = cuesOf(source).flatMap((cue) => cue.lines);
  const labels = lines.map(labelOf);
  const recurring = recurringLabels(
    labels.map((found) => found?.label),
    3,
  );
  const named = new Map<Part, Labelled>();
  for (const [index, line] of lines.entries()) {
    const [found, before] = [labels[index], lines[index - 1]?.text];
    if (!found) continue;
    const midSentence =
      before !== undefined && !endsSentence(before) && (startsInLowerCase(found.label) || !opening.has(line));
    if (recurring.has(found.label) || (looksLikeName(found.label) && !midSentence)) named.set(line, found);
  }
  return named;
}

const namesIn = (named: Map<Part, Labelled>): string[] => [...named.values()].map(({ label }) => label);

/** Takes a label for a speaker wherever it opens a line, once it is known to be one. */
function readLabels(source: Source, names: string[], carried: boolean): Reading {
  const speakers = new Set(names);
  let speaker: string | null = null;
  return readCues(source, ({ lines }) => {
    if (!carried) speaker = null;
    return lines.map((part) => {
      const found = labelOf(part);
      const opens = found && speakers.has(found.label);
      if (opens) speaker = found.label;
      return { line: part.line, speaker, text: opens ? found.rest : part.text };
    });
  });
}

const isZoom = (source: Source): boolean =>
  source.captions?.isVtt === true && cuesOf(source).every(({ id = '' }) => /^\d+$/.test(id));

/** The first cue of a turn has the name, and the others belong to the same person. */
export const nameOnChange: Reader = (source) => {
  const opening = openingLines(source);
  const labelled = shareOf(opening, labelOf);
  // In Zoom's files, a cue without a name is from someone whom Zoom did not know.
  if (labelled === 1 || (isZoom(source) && labelled >= 0.75)) return undefined;
  const named = plainlyNamed(source);
  const names = namesIn(named);
  // Some programs give the name again after a pause, but then most cues still have none.
  const repeats = names.filter((name, index) => name === names[index - 1]).length;
  if (repeats > names.length / 10 && (isZoom(source) || shareOf(opening, (line) => named.has(line)) > 0.5))
    return undefined;
  if (!opening.slice(0, names.length === 1 ? 1 : 3).some((line) => named.has(line))) return undefined;
  return readLabels(source, names, true);
};

/** Zoom's: every label is a speaker, however it is spelt and however seldom it speaks. */
export const nameInEveryCue: Reader = (source) => {
  const opening = openingLines(source);
  if (shareOf(opening, labelOf) < 0.5 || (!isZoom(source) && plainlyNamed(source).size === 0)) return undefined;
  return readLabels(
    source,
    opening.flatMap((line) => labelOf(line)?.label ?? []),
    false,
  );
};

/** Any other captions. "Listen:" opens a cue now and then, so here a name must recur. */
export const otherCaptions: Reader = (source) =>
  source.captions && readLabels(source, [...recurringLabels(namesIn(plainlyNamed(source)), 2)], false);
