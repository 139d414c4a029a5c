import { readHeader } from './header.ts';
import { LAYOUTS } from './layouts/index.ts';
import { labelledLines } from './layouts/labelled-lines.ts';
import { plainLine } from './markup.ts';
import { Source } from './source.ts';
import { joinTurns, speakersOf } from './turns.ts';
import type { Reading, Transcript } from './types.ts';

export { findFullDate } from '../../../core/dates/index.ts';
export { toClock } from './clock.ts';
export { joinFiles, nameSpeakers } from './meeting.ts';
export type { Layout, Transcript, Turn, TurnKind } from './types.ts';

function read(source: Source): Reading & { format: string } {
  for (const [format, reader] of LAYOUTS) {
    const reading = reader(source);
    if (reading) return { ...reading, format };
  }
  const reading = labelledLines(source);
  return { ...reading, format: reading.layout === 'notes' ? 'typed notes' : 'plain transcript' };
}

/** Reads any meeting text into turns. The layout is told from the content, and unknown text is read as typed notes. */
export function readTranscript(text: string): Transcript {
  const source = new Source(text);
  const { pieces, fragmented, ...reading } = read(source);
  const turns = joinTurns(pieces, fragmented);
  const speakers = speakersOf(turns);
  const above = pieces.filter((piece) => piece.kind === 'header').map((piece) => plainLine(piece.text));
  const { title, date } = readHeader(above, above.length);
  return {
    lines: source.lines,
    title,
    date,
    attendees: [],
    echoes: new Map(),
    ...reading,
    turns,
    speakers,
    labels: speakers,
    fileStarts: [1],
  };
}
