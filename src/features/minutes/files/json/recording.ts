import { z } from 'zod';
import { endsSentence } from '../../transcript/turns.ts';

export interface Segment {
  /** Seconds into the recording. */
  start?: number;
  speaker?: string | null;
  text: string;
}

/** What a service's JSON says of a meeting. Its own summary and action items are left out: they are no evidence. */
interface Recording {
  segments: Segment[];
  /** The service's id for the meeting, which tells a repeated delivery. */
  id?: string | null;
  title?: string | null;
  /** ISO 8601. */
  startedAt?: string | null;
  attendees?: string[];
}

/** Gives nothing for JSON of another shape. */
export type JsonReader = (json: unknown) => Recording | undefined;

export function jsonReader<Shape extends z.ZodType>(
  shape: Shape,
  read: (body: z.output<Shape>) => Recording,
): JsonReader {
  return (json) => {
    const { success, data } = shape.safeParse(json);
    return success ? read(data) : undefined;
  };
}

export const optionalText = z.string().nullish();
export const idField = z.union([z.string(), z.number()]).transform(String);
export const namesField = z
  .array(z.object({ name: optionalText }))
  .transform((people) => people.flatMap(({ name }) => name || []))
  .catch([]);

const MAX_WORDS = 60;
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]`;
const NEEDLESS_SPACE = new RegExp(`(?<=${UNSPACED}) (?=${UNSPACED})`, 'gu');

/** Joins timed words into one segment for each sentence of each speaker. */
export function sentencesOf(words: Segment[]): Segment[] {
  const sentences: Segment[][] = [];
  for (const word of words) {
    const open = sentences.at(-1) ?? [];
    const last = open.at(-1);
    if (last && last.speaker === word.speaker && !endsSentence(last.text) && open.length < MAX_WORDS) open.push(word);
    else sentences.push([word]);
  }
  return sentences.map((sentence) => ({
    ...sentence[0],
    text: sentence
      .map(({ text }) => text)
      .join(' ')
      .replace(NEEDLESS_SPACE, ''),
  }));
}
