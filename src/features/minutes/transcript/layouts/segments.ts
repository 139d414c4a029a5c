import { assertModestJson } from '../../../../core/json-size.ts';
import { toClock } from '../clock.ts';
import type { Reader } from '../source.ts';
import type { Piece } from '../types.ts';

const TSV_RECORD = /^(\d+)\t\d+\t(.*)$/;

/** Whisper's TSV, whose times are milliseconds. */
export const segmentTable: Reader = ({ lines, firstText }) => {
  if (!/^start\tend\ttext\s*$/i.test(firstText)) return undefined;
  const heading = lines.indexOf(firstText);
  const pieces = lines.flatMap((raw, index): Piece[] => {
    const record = TSV_RECORD.exec(raw);
    const words = (record?.[2] ?? raw).trim();
    if (!words || index === heading) return [];
    const [, speaker = null, text = words] = /^\[?(SPEAKER_\d+)\]?:?\s*(.+)$/.exec(words) ?? [];
    return [{ kind: 'speech', line: index + 1, speaker, time: record && Math.floor(Number(record[1]) / 1000), text }];
  });
  return { layout: 'segments', pieces, fragmented: true };
};

/**
 * Whisper's JSON, which is also the form in which other services' JSON is stored. It is often one long line, so it is
 * numbered by segment. Accepting another shape here would renumber the notes that hold it.
 */
export const segmentJson: Reader = ({ text }) => {
  const json = parseJson(text);
  const pieces = segmentsIn(json)?.map(
    (segment, index): Piece => ({
      kind: 'speech',
      line: index + 1,
      speaker: typeof segment.speaker === 'string' ? segment.speaker.replace(/\s+/g, ' ') : null,
      time: typeof segment.start === 'number' ? Math.floor(segment.start) : null,
      text: segment.text.replace(/\s+/g, ' ').trim(),
    }),
  );
  if (!pieces) return undefined;
  const lines = pieces.map(
    ({ time, speaker, text }) => `${time === null ? '' : `[${toClock(time)}] `}${speaker ? `${speaker}: ` : ''}${text}`,
  );
  const listed = (json as { attendees?: unknown }).attendees;
  const names = Array.isArray(listed) ? listed.filter((name) => typeof name === 'string') : [];
  const attendees = names.map((name) => ({ name, initials: [] }));
  return { layout: 'segments', lines, attendees, pieces: pieces.filter((piece) => piece.text), fragmented: true };
};

function parseJson(text: string): unknown {
  if (!/^\s*(?:\{|\[\s*\{)/.test(text)) return undefined;
  // Whisper lists every token, so only the nesting and the number of lists are limited.
  assertModestJson(text, text.length);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function segmentsIn(json: unknown): { text: string; start?: unknown; speaker?: unknown }[] | undefined {
  const segments = Array.isArray(json) ? json : ((json as { segments?: unknown } | undefined)?.segments ?? [json]);
  return Array.isArray(segments) && segments.every((segment) => typeof segment?.text === 'string')
    ? segments
    : undefined;
}
