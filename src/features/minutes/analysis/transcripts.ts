import { LRUCache } from 'lru-cache';
import { readTranscript, type Transcript } from '../transcript/index.ts';

/** A note never changes, so its id names its text. The text is sent to a thread only when that thread lacks it. */
export interface NoteReference {
  id: string;
  date: string | null;
  text?: string;
}

/** Each thread has its own. Sized in characters, which is what a transcript and the checker's index of it grow with. */
const transcripts = new LRUCache<string, Transcript>({
  maxSize: 11_000_000,
  sizeCalculation: ({ lines }) => lines.reduce((size, line) => size + line.length + 20, 10_000),
});

const keyOf = ({ id, date }: NoteReference): string => `${id} ${date}`;

export function keepTranscript(note: NoteReference, transcript: Transcript): Transcript {
  transcripts.set(keyOf(note), transcript);
  return transcript;
}

export function transcriptOf(note: NoteReference): Transcript | undefined {
  if (note.text === undefined) return transcripts.get(keyOf(note));
  return keepTranscript(note, { ...readTranscript(note.text), date: note.date });
}
