export type Layout = 'subtitles' | 'chat' | 'segments' | 'transcript' | 'notes';

/** `speech` was said. `note` was typed, with no speaker. `heading` is a Markdown heading. `header` is a title, date or attendee line. */
export type TurnKind = 'speech' | 'note' | 'heading' | 'header';

/** The words of one source line, without its speaker label, bullet, cue number or timestamp. */
export interface Part {
  /** Counted from 1, as in a citation such as [L12]. */
  line: number;
  text: string;
}

export interface Turn {
  kind: TurnKind;
  /** Initials and unique first names are expanded to the listed attendee's name. */
  speaker: string | null;
  /** Seconds into the recording, or into the day where the export gives clock times. */
  time: number | null;
  /** The parts, joined by one space each. */
  text: string;
  /** The first part's line. */
  line: number;
  parts: Part[];
}

export interface Attendee {
  name: string;
  /** Short labels that stand for this person in the note, such as `MO`. */
  initials: string[];
}

export interface Transcript {
  layout: Layout;
  /** The layout as a person would name it, such as "Webex captions". */
  format: string;
  /** The source's own lines: `lines[11]` is L12. A JSON export has one line a segment. */
  lines: string[];
  turns: Turn[];
  title: string | null;
  /** YYYY-MM-DD. */
  date: string | null;
  /** People in an attendee list. They need not have spoken. */
  attendees: Attendee[];
  /** Distinct `speaker` values, in order of first turn. */
  speakers: string[];
  /** The speakers as the files name them, before a person named or merged any. */
  labels: string[];
  /** The first line of each file. */
  fileStarts: number[];
  /** Lines that only repeat an earlier one, as rolling captions do, each with that line. Citing either is the same. */
  echoes: Map<number, number>;
}

/** What a layout's reader makes of one line. */
export interface Piece extends Part {
  kind: TurnKind;
  speaker: string | null;
  time: number | null;
  /** The layout itself says that this line belongs to the turn before it. */
  continues?: boolean;
}

/** What a layout's reader makes of a file. Without a title and date of its own, they are sought in its header pieces. */
export interface Reading extends Partial<Pick<Transcript, 'lines' | 'title' | 'date' | 'attendees' | 'echoes'>> {
  layout: Layout;
  pieces: Piece[];
  /** Sentences run on from one piece to the next, as they do in captions. */
  fragmented: boolean;
}
