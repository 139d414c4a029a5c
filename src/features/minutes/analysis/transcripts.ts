import { LRUCache } from 'lru-cache';
import type { Note } from '../store/notes.ts';
import { joinFiles, nameSpeakers, readTranscript, type Transcript } from '../transcript/index.ts';

/** An edition of a note never changes, so its files are sent to a thread only when that thread lacks them. */
export interface NoteReference extends Pick<Note, 'id' | 'date' | 'edition' | 'speakerNames'> {
  texts?: string[];
}

type Key = Pick<NoteReference, 'id' | 'date' | 'edition'>;

/** About 25 meetings of an hour. With the checker's index, a character takes some 50 bytes. */
const KEPT_CHARACTERS = 2_000_000;

/** Each thread has its own. A note that is larger than all of it is kept alone. */
const transcripts = new LRUCache<string, Transcript>({
  maxSize: KEPT_CHARACTERS,
  sizeCalculation: ({ lines }) =>
    Math.min(
      KEPT_CHARACTERS,
      lines.reduce((size, line) => size + line.length + 20, 10_000),
    ),
});

const keyOf = ({ id, date, edition }: Key): string => `${id} ${date} ${edition}`;

export function keepTranscript(note: Key, transcript: Transcript): Transcript {
  transcripts.set(keyOf(note), transcript);
  return transcript;
}

export function transcriptOf(note: NoteReference): Transcript | undefined {
  if (!note.texts) return transcripts.get(keyOf(note));
  const joined = note.texts.map((text) => readTranscript(text)).reduce(joinFiles);
  return keepTranscript(note, { ...nameSpeakers(joined, note.speakerNames), date: note.date });
}
