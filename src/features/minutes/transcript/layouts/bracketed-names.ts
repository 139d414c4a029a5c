import type { Cue } from '../cues.ts';
import { looksLikeName, recurringLabels, shareOf, startsInLowerCase } from '../labels.ts';
import type { Reader } from '../source.ts';
import { cuesOf, readCues, type Said } from './captions.ts';

/** "(Mina Okafor)" or "(Mina (Ops))" */
const ROUND = /\(((?:[^()]|\([^()]*\)){1,100})\)/;
/** "[Mina Okafor]" */
const SQUARE = /\[([^[\]]{1,100})\]/;
const BRACKETED = new RegExp(String.raw`^(?:${ROUND.source}|${SQUARE.source}):?\s*(.*)$`);
const CHANGE_OF_SPEAKER = '-';

function split(text = ''): { name: string; rest: string } | undefined {
  const [, round, square, rest = ''] = BRACKETED.exec(text) ?? [];
  const name = (round ?? square)?.trim();
  return name ? { name, rest } : undefined;
}

/** A sound, such as "(applause)", has no words after it. */
function openingName({ lines }: Cue): string | undefined {
  const found = split(lines[0]?.text);
  return found?.rest || lines.length > 1 ? found?.name : undefined;
}

/** Captions that give the speaker in brackets, as Meet's recordings and diarised Whisper do. */
export const bracketedNames: Reader = (source) => {
  const cues = cuesOf(source);
  const names = cues.map(openingName);
  const recurring = recurringLabels(names, 2);
  const isName = (name = ''): boolean => recurring.has(name) || (looksLikeName(name) && !startsInLowerCase(name));
  // Names that are given only on a change are fewer, but open the file and take turns.
  const takeTurns = isName(names[0]) && recurring.size > 0 && new Set(names.filter(isName)).size > 1;
  const changesInCue = ({ lines }: Cue): boolean =>
    lines.some(({ text }, index) => text === CHANGE_OF_SPEAKER && split(lines[index + 1]?.text));
  const opensEveryCue = names.every(Boolean) && (cues.length > 1 || cues.some(changesInCue));
  if (!opensEveryCue && shareOf(names, isName) < (takeTurns ? 0.15 : 0.5)) return undefined;

  let speaker: string | null = null;
  return readCues(source, (cue) =>
    cue.lines.flatMap(({ line, text }, index): Said[] => {
      if (text === CHANGE_OF_SPEAKER) {
        speaker = null;
        return [];
      }
      const found = split(text);
      const opens = index === 0 ? openingName(cue) : speaker === null || recurring.has(found?.name ?? '');
      if (found && opens) speaker = found.name;
      return [{ line, speaker, text: found && opens ? found.rest : text }];
    }),
  );
};
