import { toSeconds } from '../clock.ts';
import { BLANK } from '../markup.ts';
import type { Reader } from '../source.ts';
import { type Nameplate, readNameplates } from './nameplates.ts';

/** "1 minute 5 seconds", in any language that spaces its words */
const DURATION = String.raw`\d{1,2} \p{L}+(?: \d{1,2} \p{L}+){0,2}`;
/** "1 minute 5 seconds1:05", below the name that opens a turn */
const STAMP = new RegExp(String.raw`^${DURATION}(\d{1,2}(?::\d\d){1,2})$`, 'u');
/** "Mina Okafor 1 minute 5 seconds", above each entry of a turn */
const ENTRY_TIME = new RegExp(`^${DURATION}$`, 'u');
/** What stands in for a missing photo. */
const INITIALS = /^[\p{Lu}\d]{1,3}$/u;
const BUTTON = /^(?:Search|Download|Transcript)$/;

/** Text copied from Teams' transcript pane, with all that the page holds for screen readers. */
export const teamsPane: Reader = ({ plain }) => {
  if (!plain.some(({ text }) => STAMP.test(text))) return undefined;
  const filled = plain.map(({ text }, index) => ({ text, index })).filter(({ text }) => text);
  const lines = [...plain];
  const plates: (Nameplate | undefined)[] = [];
  let turn: Nameplate | undefined;
  let awaitsWords = false;
  for (const [position, { text, index }] of filled.entries()) {
    const stampAhead = (by: number): string | undefined => STAMP.exec(filled[position + by]?.text ?? '')?.[1];
    const clock = stampAhead(1);
    const isEntry =
      turn && text.startsWith(`${turn.speaker} `) && ENTRY_TIME.test(text.slice(`${turn.speaker} `.length));
    const isAvatar = !awaitsWords && INITIALS.test(text) && (!turn || stampAhead(2));
    if (clock) turn = { speaker: text, time: toSeconds(clock) };
    if (clock || isEntry) plates[index] = turn;
    else if (stampAhead(0) || isAvatar || (!turn && BUTTON.test(text))) lines[index] = BLANK;
    awaitsWords = Boolean(isEntry || stampAhead(0));
  }
  return turn && readNameplates(lines, plates);
};
