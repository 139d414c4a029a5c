import { type Header, readHeader } from './header.ts';
import { isFieldLabel } from './labels.ts';
import { type Shape, shapeOf } from './line-shapes.ts';
import { type PlainLine, plainLine } from './markup.ts';
import { Roster } from './people.ts';
import { speakerLabels, usesNameplates } from './speakers.ts';
import type { Piece } from './types.ts';

/** Every layout that is plain lines of text: exports with nameplates or `Name: text` lines, and typed notes. */
export function readDialogue(source: string[]): { pieces: Piece[]; header: Header; roster: Roster } {
  const lines = source.map(plainLine);
  const shapes = lines.map(shapeOf);
  const plated = usesNameplates(shapes);
  const labels = plated ? new Set<string>() : speakerLabels(shapes);
  const opensSpeech = (shape: Shape): boolean =>
    shape.is === 'text' ? labels.has(shape.label ?? '') : shape.is === 'clock' || (plated && shape.is === 'nameplate');
  const firstSpeech = shapes.findIndex(opensSpeech);
  const blank = plainLine('');
  const header = readHeader(
    lines.map((line, index) => (shapes[index]?.is === 'boilerplate' ? blank : line)),
    firstSpeech < 0 ? lines.length : firstSpeech,
    [...labels],
  );
  const roster = new Roster(header);
  const spokenFrom = transcriptSection(lines, shapes);

  const pieces: Piece[] = [];
  let speaker: string | null = null;
  let time: number | null = null;
  let open = false;
  for (const [index, shape] of shapes.entries()) {
    const { text: whole, heading, bullet } = lines[index] as PlainLine;
    const line = index + 1;
    if (header.indexes.has(index)) pieces.push({ kind: 'header', line, speaker: null, time: null, text: whole });
    if (shape.is === 'blank' && !plated) open = false;
    if (header.indexes.has(index) || index < spokenFrom || shape.is === 'boilerplate' || shape.is === 'blank') continue;
    if (shape.is === 'clock' || (plated && shape.is === 'nameplate')) {
      [speaker, time, open] = [shape.is === 'nameplate' ? roster.nameFor(shape.speaker) : null, shape.time, false];
      continue;
    }
    const { text, label = '', rest = '', time: stamp = null } = shape.is === 'text' ? shape : { text: whole };
    time = stamp ?? time;
    if (plated && time !== null) {
      pieces.push({ kind: 'speech', line, speaker, time, text: whole, continues: open });
      open = true;
    } else if (label && (labels.has(label) || (roster.knows(label) && !isFieldLabel(label)))) {
      [speaker, open] = [roster.nameFor(label), true];
      pieces.push({ kind: 'speech', line, speaker, time, text: rest });
    } else if (speaker && /^(?:\.{2,}|…)/.test(text)) {
      pieces.push({ kind: 'speech', line, speaker, time, text: text.replace(/^[.…]+\s*:?\s*/, ''), continues: true });
    } else if (open && !heading && !label && stamp === null && wraps(source, index, bullet, pieces.at(-1))) {
      pieces.push({ kind: 'speech', line, speaker, time, text, continues: true });
    } else {
      open = false;
      const kind = heading ? 'heading' : time === null ? 'note' : 'speech';
      pieces.push({ kind, line, speaker: null, time, text: text.replace(/ ?\(\d\d:\d\d:\d\d\)/g, '') });
    }
  }
  return { pieces, header, roster };
}

/** An unlabelled line goes on with the speaker's turn if it is indented under it, or that turn stopped mid-sentence. */
function wraps(source: string[], index: number, bullet: boolean, last: Piece | undefined): boolean {
  const line = source[index] as string;
  if (!last?.text || /^\s/.test(line)) return true;
  return !bullet && (/^\p{Ll}/u.test(line) || /[,、，]$/.test(last.text));
}

/** Gemini puts its own model-written notes above the transcript. They are no evidence when the transcript is there. */
function transcriptSection(lines: PlainLine[], shapes: Shape[]): number {
  const start = lines.findIndex((line) => /^📖 ?Transcript$/u.test(line.text));
  return start < 0 ? 0 : shapes.findIndex((shape, index) => index > start && shape.is === 'clock');
}
