import type { Header } from './header.ts';
import { startsInLowerCase } from './labels.ts';
import type { Shape } from './line-shapes.ts';
import type { PlainLine } from './markup.ts';
import { Roster } from './people.ts';
import type { Piece, Reading } from './types.ts';

/** Gemini's "(00:18:15)", which points into the recording. */
const TIME_REFERENCE = / ?\(\d\d:\d\d:\d\d\)/g;

/** What every layout of labelled lines has in common. A reader leaves a label only on the shapes that open a turn. */
export function readDialogue(lines: PlainLine[], shapes: Shape[], header: Header): Reading {
  const roster = new Roster(header);
  const pieces: Piece[] = [];
  let speaker: string | null = null;
  let time: number | null = null;
  let opening: Shape | undefined;
  for (const [index, shape] of shapes.entries()) {
    const { text, label, rest = '', heading } = shape;
    const line = index + 1;
    if (header.indexes.has(index)) {
      pieces.push({ kind: 'header', line, speaker: null, time: null, text: lines[index]?.text ?? '' });
      continue;
    }
    time = shape.time ?? time;
    if (!text) {
      opening = undefined;
      if (shape.time !== null) speaker = null;
    } else if (label) {
      [speaker, opening] = [roster.nameFor(label), shape];
      pieces.push({ kind: 'speech', line, speaker, time, text: rest });
    } else if (speaker && /^(?:\.{2,}|…)/.test(text)) {
      pieces.push({ kind: 'speech', line, speaker, time, text: text.replace(/^[.…]+\s*:?\s*/, ''), continues: true });
    } else if (opening && goesOn(shape, opening, pieces.at(-1)?.text)) {
      pieces.push({ kind: 'speech', line, speaker, time, text, continues: true });
    } else {
      opening = undefined;
      const kind = heading ? 'heading' : time === null ? 'note' : 'speech';
      pieces.push({ kind, line, speaker: null, time, text: text.replace(TIME_REFERENCE, '') });
    }
  }
  const spoken = pieces.filter((piece) => piece.kind === 'speech');
  return {
    layout: spoken.length * 2 > pieces.length ? 'transcript' : 'notes',
    pieces,
    fragmented: spoken.some((piece) => piece.time !== null),
    title: header.title,
    date: header.date,
    attendees: roster.attendees,
  };
}

/** A line goes on with a turn if it is indented under it, or that turn stopped mid-sentence. */
function goesOn({ text, rest, heading, bullet, indent, time, wraps }: Shape, opening: Shape, saidLast = ''): boolean {
  if (heading || time !== null) return false;
  // A label that was not taken for a speaker may still be somebody's, unless the line is a wrapped bullet.
  if (rest !== undefined) return opening.bullet && !bullet && indent > opening.indent;
  if (wraps || !saidLast || indent > opening.indent) return true;
  return !bullet && (startsInLowerCase(text) || /[,、，]$/.test(saidLast));
}

export const keepLabels = (shapes: Shape[], opensTurn: (shape: Shape, index: number) => unknown): Shape[] =>
  shapes.map((shape, index) => (!shape.label || opensTurn(shape, index) ? shape : { ...shape, label: undefined }));

/** The index of the first line that somebody said. */
export function firstSpeech(shapes: Shape[]): number {
  const index = shapes.findIndex(({ label, text, time }) => label || (!text && time !== null));
  return index < 0 ? shapes.length : index;
}
