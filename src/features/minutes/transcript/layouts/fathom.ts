import { CLOCK, toSeconds } from '../clock.ts';
import { BLANK } from '../markup.ts';
import type { Reader } from '../source.ts';
import { readNameplates } from './nameplates.ts';

const RECORDING = /^VIEW RECORDING\b/;
/** "0:07 - Mina Okafor (Northwind)" */
const PLATE = new RegExp(`^@?(${CLOCK}) [-–] (.{1,150})$`);
const COMPANY = / \((?:[^()]|\([^()]*\))*\)$/;
/** "ACTION ITEM: Book it - WATCH: https://…", which Fathom's model wrote. Speech may go on behind it. */
const HIGHLIGHT = /^[A-Z][A-Z ]{2,30}: .{0,500}? - WATCH(?:: ?\S*|$)\s*|^ACTION ITEM: .*/;

export const fathom: Reader = ({ plain }) => {
  // The words are indented, and may open with "10:30 - " themselves.
  const margin = plain.find(({ text }) => PLATE.test(text))?.indent ?? 0;
  const matches = plain.map(({ text, bullet, indent }) => (bullet || indent > margin + 1 ? null : PLATE.exec(text)));
  const labels = matches.flatMap((match) => match?.[2] ?? []);
  const distinct = new Set(labels);
  // An agenda has "10:00 - Welcome" too, but does not start at 0:00 or come back to a point.
  const isDialogue = distinct.size < labels.length && matches.find(Boolean)?.[1]?.startsWith('0:');
  if (labels.length === 0 || !(isDialogue || plain.some(({ text }) => RECORDING.test(text)))) return undefined;

  const namesakes = new Set([...distinct].map((label) => label.replace(COMPANY, ''))).size < distinct.size;
  return readNameplates(
    plain.map((line) => (RECORDING.test(line.text) ? BLANK : { ...line, text: line.text.replace(HIGHLIGHT, '') })),
    matches.map((match) => {
      const [, clock, label = ''] = match ?? [];
      return clock ? { speaker: namesakes ? label : label.replace(COMPANY, ''), time: toSeconds(clock) } : undefined;
    }),
  );
};
