import { assertModestJson } from '../../../core/json-size.ts';
import { CLOCK, toClock, toSeconds } from './clock.ts';
import type { Piece } from './types.ts';

const CHAT_RECORD = new RegExp(
  String.raw`^(?:\d{4}-\d\d-\d\d )?(${CLOCK})(?:\t([^\t]{1,100}):\t|\s{1,3}From {1,2}(.{1,100}?)(?: {1,2}[tT]o {1,2}[^:]{1,100})? ?:)(.*)$`,
);
const TSV_RECORD = /^(\d+)\t\d+\t(.*)$/;

const firstText = (lines: string[]): string => lines.find((line) => line.trim()) ?? '';

export const isChat = (lines: string[]): boolean => CHAT_RECORD.test(firstText(lines));

/** Zoom's saved chat. A line that is not a record continues the message before it. */
export function readChat(lines: string[]): Piece[] {
  let speaker: string | null = null;
  let time: number | null = null;
  let opens = false;
  return lines.flatMap((raw, index): Piece[] => {
    const record = CHAT_RECORD.exec(raw);
    if (record) [time, speaker, opens] = [toSeconds(record[1] as string), (record[2] ?? record[3] ?? '').trim(), true];
    const text = (record?.[4] ?? raw).trim();
    if (!text) return [];
    const continues = !opens;
    opens = false;
    return [{ kind: 'speech', line: index + 1, speaker, time, text, continues }];
  });
}

export const isSegmentTable = (lines: string[]): boolean => /^start\tend\ttext\s*$/i.test(firstText(lines));

/** Whisper's TSV, whose times are milliseconds. */
export function readSegmentTable(lines: string[]): Piece[] {
  const heading = lines.indexOf(firstText(lines));
  return lines.flatMap((raw, index): Piece[] => {
    const record = TSV_RECORD.exec(raw);
    const words = (record?.[2] ?? raw).trim();
    if (!words || index === heading) return [];
    const [, speaker = null, text = words] = /^\[?(SPEAKER_\d+)\]?:?\s*(.+)$/.exec(words) ?? [];
    return [{ kind: 'speech', line: index + 1, speaker, time: record && Math.floor(Number(record[1]) / 1000), text }];
  });
}

/** Whisper's JSON is often one long line, so it is numbered by segment. Gives null for any other text. */
export function readSegmentJson(text: string): { lines: string[]; pieces: Piece[] } | null {
  const segments = parseSegments(text);
  if (!segments) return null;
  const pieces = segments.map(
    (segment, index): Piece => ({
      kind: 'speech',
      line: index + 1,
      speaker: typeof segment.speaker === 'string' ? segment.speaker.replace(/\s+/g, ' ') : null,
      time: typeof segment.start === 'number' ? Math.floor(segment.start) : null,
      text: segment.text.replace(/\s+/g, ' ').trim(),
    }),
  );
  const lines = pieces.map(
    ({ time, speaker, text }) => `${time === null ? '' : `[${toClock(time)}] `}${speaker ? `${speaker}: ` : ''}${text}`,
  );
  return { lines, pieces: pieces.filter((piece) => piece.text) };
}

function parseSegments(text: string): { text: string; start?: unknown; speaker?: unknown }[] | null {
  if (!/^\s*(?:\{|\[\s*\{)/.test(text)) return null;
  // Whisper lists every token, so only the nesting and the number of lists are limited.
  assertModestJson(text, text.length);
  try {
    const parsed = JSON.parse(text);
    const segments = Array.isArray(parsed) ? parsed : (parsed.segments ?? [parsed]);
    return Array.isArray(segments) && segments.every((segment) => typeof segment?.text === 'string') ? segments : null;
  } catch {
    return null;
  }
}
