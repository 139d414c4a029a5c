import { CLOCK, toSeconds } from '../clock.ts';
import type { Reader } from '../source.ts';
import type { Piece } from '../types.ts';

/** "00:03:41", or "2026-06-15 10:02:15" */
const STAMP = String.raw`(?:\d{4}-\d\d-\d\d )?(${CLOCK})`;
/** "⇥Mina:⇥" */
const TABBED_NAME = String.raw`\t([^\t]{1,100}):(?:\t|$)`;
/** " From Mina to Everyone:" */
const FROM_NAME = String.raw`\s{1,3}From {1,2}(.{1,100}?)(?: {1,2}[tT]o {1,2}[^:]{1,100})? ?:`;
const RECORD = new RegExp(`^${STAMP}(?:${TABBED_NAME}|${FROM_NAME})(.*)$`);

/** A line that is not a record continues the message before it. */
export const zoomChat: Reader = ({ lines, firstText }) => {
  if (!RECORD.test(firstText)) return undefined;
  let speaker: string | null = null;
  let time: number | null = null;
  let opens = false;
  const pieces = lines.flatMap((raw, index): Piece[] => {
    const record = RECORD.exec(raw);
    if (record) [time, speaker, opens] = [toSeconds(record[1] as string), (record[2] ?? record[3] ?? '').trim(), true];
    const text = (record?.[4] ?? raw).trim();
    if (!text) return [];
    const continues = !opens;
    opens = false;
    return [{ kind: 'speech', line: index + 1, speaker, time, text, continues }];
  });
  return { layout: 'chat', pieces, fragmented: false };
};
