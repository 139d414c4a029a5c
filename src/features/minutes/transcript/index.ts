import { stripVTControlCharacters } from 'node:util';
import { readDialogue } from './dialogue.ts';
import { readHeader } from './header.ts';
import { plainLine } from './markup.ts';
import { isChat, isSegmentTable, readChat, readSegmentJson, readSegmentTable } from './records.ts';
import { isSubtitles, readSubtitles } from './subtitles.ts';
import { joinTurns } from './turns.ts';
import type { Layout, Piece, Transcript } from './types.ts';

export { toClock } from './clock.ts';
export { findFullDate } from './meeting-date.ts';
export type { Attendee, Layout, Part, Transcript, Turn, TurnKind } from './types.ts';

/** Reads any meeting text into turns. The layout is told from the content, and unknown text is read as typed notes. */
export function readTranscript(source: string): Transcript {
  // Word processors, mail and terminals leave marks that nobody sees, and that would split one speaker into two.
  const text = stripVTControlCharacters(source)
    .replace(/[\uFEFF\u200B\u200E\u200F]/g, '')
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .normalize('NFC');
  const json = readSegmentJson(text);
  if (json) return assemble('segments', json.lines, json.pieces, true);

  const lines = text.split(/\r\n|[\n\r\u2028\u2029]/);
  if (lines.at(-1) === '') lines.pop();
  if (isSubtitles(lines)) return assemble('subtitles', lines, readSubtitles(lines), true);
  if (isSegmentTable(lines)) return assemble('segments', lines, readSegmentTable(lines), true);
  if (isChat(lines)) return assemble('chat', lines, readChat(lines), false);

  const { pieces, header, roster } = readDialogue(lines);
  const spoken = pieces.filter((piece) => piece.kind === 'speech');
  const layout = spoken.length * 2 > pieces.length ? 'transcript' : 'notes';
  const timed = spoken.some((piece) => piece.time !== null);
  return {
    ...assemble(layout, lines, pieces, timed),
    title: header.title,
    date: header.date,
    attendees: roster.attendees,
  };
}

function assemble(layout: Layout, lines: string[], pieces: Piece[], fragmented: boolean): Transcript {
  const turns = joinTurns(pieces, fragmented);
  const speakers = [...new Set(turns.flatMap((turn) => turn.speaker ?? []))];
  const above = pieces.filter((piece) => piece.kind === 'header').map((piece) => plainLine(piece.text));
  const { title, date } = readHeader(above, above.length);
  return { layout, lines, turns, title, date, attendees: [], speakers };
}
