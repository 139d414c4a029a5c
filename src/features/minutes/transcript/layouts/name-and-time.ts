import { CLOCK, loneClock, toSeconds } from '../clock.ts';
import { looksLikeName, recurringLabels, shareOf, splitLabel } from '../labels.ts';
import type { PlainLine } from '../markup.ts';
import type { Reader } from '../source.ts';
import { readNameplates } from './nameplates.ts';

/** "[Mina Okafor] " */
const BRACKETED_NAME = String.raw`\[(?<bracketed>.{1,80})\]\s+`;
/** "Mina Okafor ", "Mina Okafor  " or "Speaker 1 - " */
const NAME = String.raw`(?<bare>[^:：]{1,80}?)(?<gap> [-–—|] |\s+)`;
/** "0:03", "(0:03):" or "10:02 AM" */
const TIME = String.raw`[[(]?(?<clock>${CLOCK})(?: ?[AP]M)?[\])]?:?`;
const PLATE = new RegExp(`^(?:${BRACKETED_NAME}|${NAME})${TIME}$`);

interface Candidate {
  speaker: string;
  time: number;
  gap: string;
}

function candidateOf({ text, bullet }: PlainLine): Candidate | undefined {
  const { bracketed, bare, gap = '[]', clock } = (text.length < 110 && !bullet && PLATE.exec(text)?.groups) || {};
  return clock ? { speaker: (bracketed ?? bare ?? '').trim(), time: toSeconds(clock), gap } : undefined;
}

/** A name and a time, with the words below: Teams, Otter, Zoom's saved captions, CLOVA Note, Feishu and others. */
export const nameAndTime: Reader = ({ plain }) => {
  const candidates = plain.map(candidateOf);
  const isName = ({ speaker }: Candidate): boolean => !/\d{4}/.test(speaker) && looksLikeName(speaker);
  // Brackets or a wide gap are an export's doing, and then any display name will do.
  const isSure = (found: Candidate): boolean => /^\[|^\s\s/.test(found.gap) || isName(found);
  const sure = candidates.filter((found) => found && isSure(found));
  const texts = plain.filter(({ text }, index) => text && !candidates[index] && loneClock(text) === undefined);
  const labelled = texts.filter(({ text }) => looksLikeName(splitLabel(text)?.label ?? '')).length;
  // One "Lunch 12:30" in typed notes is no nameplate.
  if (sure.length === 0 || sure.length < labelled || (sure.length <= 2 && texts.length > sure.length * 3 + 3))
    return undefined;

  const dashed = shareOf(sure, (found) => found?.gap.trim()) > 0.5;
  const recurring = recurringLabels(
    candidates.map((found) => (/\d{4}/.test(found?.speaker ?? '') ? '' : found?.speaker)),
    3,
  );
  const plates = candidates.map((found, index) => {
    const time = loneClock(plain[index]?.text ?? '');
    if (time !== undefined) return { speaker: null, time };
    const fitsLayout = dashed
      ? found?.gap.trim() && !/\d{4}/.test(found.speaker)
      : recurring.has(found?.speaker ?? '') && !plain[index - 1]?.text;
    return found && (isSure(found) || fitsLayout) ? found : undefined;
  });
  return readNameplates(plain, plates);
};
