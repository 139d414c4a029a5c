import { speakersOf } from './turns.ts';
import type { Attendee, Transcript } from './types.ts';

function withoutRepeats(attendees: Attendee[]): Attendee[] {
  const byName = new Map<string, string[]>();
  for (const { name, initials } of attendees)
    byName.set(name, [...new Set([...(byName.get(name) ?? []), ...initials])]);
  return [...byName].map(([name, initials]) => ({ name, initials }));
}

/** The lines of the next file are numbered on from the last, so adding it moves no line that is already cited. */
export function joinFiles(earlier: Transcript, next: Transcript): Transcript {
  const offset = earlier.lines.length;
  const moved = next.turns.map((turn) => ({
    ...turn,
    line: turn.line + offset,
    parts: turn.parts.map(({ line, text }) => ({ line: line + offset, text })),
  }));
  const turns = [...earlier.turns, ...moved];
  return {
    ...earlier,
    lines: [...earlier.lines, ...next.lines],
    turns,
    attendees: withoutRepeats([...earlier.attendees, ...next.attendees]),
    speakers: speakersOf(turns),
    labels: speakersOf(turns),
    fileStarts: [...earlier.fileStarts, offset + 1],
    echoes: new Map([
      ...earlier.echoes,
      ...[...next.echoes].map(([echo, line]) => [echo + offset, line + offset] as const),
    ]),
  };
}

/** Labels that are given the same name become one speaker. */
export function nameSpeakers(transcript: Transcript, names: [label: string, name: string][]): Transcript {
  if (names.length === 0) return transcript;
  const byLabel = new Map(names);
  const nameOf = (label: string): string => byLabel.get(label) ?? label;
  const turns = transcript.turns.map((turn) => ({ ...turn, speaker: turn.speaker && nameOf(turn.speaker) }));
  const attendees = withoutRepeats(
    transcript.attendees.map(({ name, initials }) => ({ name: nameOf(name), initials })),
  );
  return { ...transcript, turns, attendees, speakers: speakersOf(turns) };
}
