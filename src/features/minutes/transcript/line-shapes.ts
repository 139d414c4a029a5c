import { CLOCK, loneClock, toSeconds } from './clock.ts';
import { splitLabel } from './labels.ts';
import type { PlainLine } from './markup.ts';

/** What a line looks like on its own. Whether a label really is a speaker depends on the rest of the note. */
export interface Shape extends PlainLine {
  /** A line that holds nothing but this has no text. */
  time: number | null;
  label?: string;
  rest?: string;
  /** In this layout, a line without a label can only go on from the line above. */
  wraps?: boolean;
}

/** "[0:03] ", "00:00:03 ", or "0:03 " before a label */
const LEADING_CLOCK = new RegExp(
  String.raw`^(?:[[(](${CLOCK})[\])]\s*|(\d{1,2}:\d\d:\d\d)\s+|(${CLOCK})\s+(?=[^:：]{1,30}[:：]))`,
);
/** "Mina (0:03):" */
const CLOCK_AFTER_NAME = new RegExp(String.raw`^([^:：]{1,60}?) ?[[(](${CLOCK})[\])] ?[:：]`);

export function shapeOf(line: PlainLine): Shape {
  const { text: whole, heading, bullet, indent } = line;
  const lone = loneClock(whole) ?? null;
  if (!whole || lone !== null) return { text: '', heading, bullet, indent, time: lone };
  const leading = LEADING_CLOCK.exec(whole);
  const trailing = leading ? null : CLOCK_AFTER_NAME.exec(whole);
  const clock = leading?.[1] ?? leading?.[2] ?? leading?.[3] ?? trailing?.[2];
  const text = trailing ? `${trailing[1]}:${whole.slice(trailing[0].length)}` : whole.slice(leading?.[0].length ?? 0);
  const split = heading ? null : splitLabel(text.replace(/^\[(SPEAKER_\d+)\]:?/, '$1:'));
  return { text, heading, bullet, indent, time: clock ? toSeconds(clock) : null, ...split };
}
