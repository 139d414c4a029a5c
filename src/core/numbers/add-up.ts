import type { Span } from '../spans.ts';
import type { Numeral } from './types.ts';

/** One word of a number, or its digits. */
export interface Piece extends Span {
  role: 'digits' | 'value' | 'scale' | 'half' | 'point' | 'and' | 'zero';
  value: number;
}

/** What may still be added after a word: less than 10 after "twenty", less than 100 after "doscientos". */
function roomAfter({ role, value }: Piece): number {
  if (role === 'digits' || value < 20 || value % 10 !== 0) return 0;
  return value < 100 ? 10 : 100;
}

/** "Two five" and "twenty-five" are both .25. */
function takeDecimals(pieces: Piece[]): { fraction: number; end: number } {
  let [digits, end] = ['', 0];
  while (pieces[0]?.role === 'zero' || pieces[0]?.role === 'value') {
    const piece = pieces.shift() as Piece;
    const onesFollow = roomAfter(piece) === 10 && pieces.at(0)?.role === 'value' && (pieces.at(0)?.value ?? 0) < 10;
    [digits, end] = [digits + Math.trunc(onesFollow ? piece.value / 10 : piece.value), piece.end];
  }
  return { fraction: Number(`0.${digits}`), end };
}

/**
 * Takes one number off the front of `pieces`. "Twelve fifty" is two numbers; "twelve point five" is one.
 * "And" joins only what leaves at least `roomForAnd`: 100 in "two hundred and five", 10 in "treinta y cinco".
 */
export function takeNumber(pieces: Piece[], roomForAnd: number): Numeral | undefined {
  const start = pieces[0]?.start ?? 0;
  let [end, total, group, scale, room] = [start, 0, 0, 1, Number.POSITIVE_INFINITY];
  for (let piece = pieces[0]; piece; piece = pieces[0]) {
    const { role, value } = piece;
    const [, next, afterNext] = pieces;
    if ((role === 'value' || role === 'digits') && value < room) {
      [group, room] = [group + value, roomAfter(piece)];
    } else if (role === 'scale' && (value > 100 || group < 100)) {
      if (value > scale && total) [total, group] = [0, total + group];
      group = (group || 1) * value;
      if (value > 100) [total, group] = [total + group, 0];
      [scale, room] = [Math.max(scale, value), value];
    } else if (role === 'half') {
      [group, room] = [group + (total && !group ? scale / 2 : 0.5), 0];
    } else if (role === 'point' && Number.isInteger(group) && (next?.role === 'zero' || next?.role === 'value')) {
      pieces.shift();
      const decimals = takeDecimals(pieces);
      [group, room, end] = [group + decimals.fraction, 0, decimals.end];
      continue;
    } else {
      // "Between two hundred and three hundred" is two numbers.
      const startsAnother = afterNext?.role === 'scale' && afterNext.value === scale;
      const joins = role === 'and' && end > start && room >= roomForAnd && next?.role === 'value' && next.value < room;
      if (!joins || startsAnother) break;
    }
    end = piece.end;
    pieces.shift();
  }
  if (end > start) return { start, end, values: [total + group], scale };
  pieces.shift();
  return undefined;
}
