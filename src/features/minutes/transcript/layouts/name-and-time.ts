import { WEEKDAY } from '../../../../core/languages/en/date-words.ts';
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
const DAY_NAME = new RegExp(`^(?:${WEEKDAY})$`, 'i');

interface Candidate {
  speaker: string;
  time: number;
  gap: string;
}

function candidateOf({ text, bullet }: PlainLine): Candidate | undefined {
  const { bracketed, bare, gap = '[]', clock } = (text.length < 110 && !bullet && PLATE.exec(text)?.groups) || {};
  return clock ? { speaker: (bracketed ?? bare ?? '').trim(), time: toSeconds(clock), gap } : undefined;
}

/** Drops a one-off "Monday - 10:00" that goes on from an unfinished sentence and is out of place as a nameplate. */
function withoutWrapped(candidates: (Candidate | undefined)[], plain: PlainLine[]): (Candidate | undefined)[] {
  const found = candidates.flatMap((each, index) => (each ? { ...each, index, above: plain[index - 1]?.text } : []));
  const recurring = recurringLabels(
    found.map(({ speaker }) => speaker),
    2,
  );
  const spaced = shareOf(found, ({ above }) => !above) > 0.5;
  const wrapped = found.filter(({ speaker, time, gap, above }, at) => {
    const [previous, next] = [found[at - 1], found[at + 1]];
    if (!previous || !above || /[.!?。！？…]$/.test(above) || recurring.has(speaker)) return false;
    return (spaced && gap.trim()) || DAY_NAME.test(speaker) || (next && previous.time <= next.time && time > next.time);
  });
  const dropped = new Set(wrapped.map(({ index }) => index));
  return candidates.map((each, index) => (dropped.has(index) ? undefined : each));
}

/** A name and a time, with the words below: Teams, Otter, Zoom's saved captions, CLOVA Note, Feishu and others. */
export const nameAndTime: Reader = ({ plain }) => {
  const candidates = withoutWrapped(plain.map(candidateOf), plain);
  const isName = ({ speaker }: Candidate): boolean => !/\d{4}/.test(speaker) && looksLikeName(speaker);
  // Brackets or a wide gap are an export's doing, and then any display name will do.
  const isSure = (found: Candidate): boolean => /^\[|^\s\s/.test(found.gap) || isName(found);
  const sure = candidates.filter((found) => found && isSure(found));
  const first = candidates.indexOf(sure[0]);
  // A recording starts in its first minute, and a page may say much before it.
  const isRecording = sure[0] !== undefined && sure[0].time < 60 && /\b0?0:\d\d\W*$/.test(plain[first]?.text ?? '');
  const texts = plain.filter(
    ({ text }, index) => text && !candidates[index] && loneClock(text) === undefined && !(isRecording && index < first),
  );
  const labelled = texts.filter(({ text }) => looksLikeName(splitLabel(text)?.label ?? '')).length;
  // One "Lunch 12:30" in typed notes is no nameplate.
  const isStray = !isRecording && sure.length <= 2 && texts.length > sure.length * 3 + 3;
  if (sure.length === 0 || sure.length < labelled || isStray) return undefined;

  const dashed = shareOf(sure, (found) => found?.gap.trim()) > 0.5;
  const recurring = recurringLabels(
    candidates.map((found) => (/\d{4}/.test(found?.speaker ?? '') ? '' : found?.speaker)),
    3,
  );
  const plates = candidates.map((found, index) => {
    const time = loneClock(plain[index]?.text ?? '');
    if (time !== undefined) return { speaker: null, time };
    const fitsLayout = dashed
      ? found?.gap.trim() && (index > first || !/\d{4}/.test(found.speaker))
      : recurring.has(found?.speaker ?? '') && !plain[index - 1]?.text;
    return found && (isSure(found) || fitsLayout) ? found : undefined;
  });
  return readNameplates(plain, plates);
};
