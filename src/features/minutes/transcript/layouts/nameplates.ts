import { readHeader } from '../header.ts';
import { BLANK, type PlainLine } from '../markup.ts';
import { Roster } from '../people.ts';
import type { Piece, Reading } from '../types.ts';

/** A line that opens a turn. The words follow on the lines below, or begin on this one. */
export interface Nameplate {
  speaker: string | null;
  time: number;
  text?: string;
}

/** What every layout with nameplates has in common. A reader blanks the lines that its export adds. */
export function readNameplates(lines: PlainLine[], plates: (Nameplate | undefined)[]): Reading {
  const firstPlate = plates.findIndex(Boolean);
  const header = readHeader(
    lines.map((line, index) => (index < firstPlate ? line : BLANK)),
    firstPlate,
  );
  const roster = new Roster(header);
  const pieces: Piece[] = [];
  let speaker: string | null = null;
  let time: number | null = null;
  let continues = false;
  for (const [index, { text: whole, heading }] of lines.entries()) {
    const plate = plates[index];
    if (plate) [speaker, time, continues] = [plate.speaker && roster.nameFor(plate.speaker), plate.time, false];
    const text = plate ? plate.text : whole;
    if (!text) continue;
    const kind = time !== null ? 'speech' : header.indexes.has(index) ? 'header' : heading ? 'heading' : 'note';
    pieces.push({ kind, line: index + 1, speaker, time, text, continues });
    continues = time !== null;
  }
  const { title, date } = header;
  return { layout: 'transcript', pieces, fragmented: true, title, date, attendees: roster.attendees };
}
