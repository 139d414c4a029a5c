import { z } from 'zod';
import { jsonReader, optionalText, type Segment, sentencesOf } from './recording.ts';

const timed = { start: z.number().optional(), speaker: z.number().nullish() };

const alternative = z.object({
  transcript: z.string().default(''),
  words: z.array(z.object({ ...timed, word: z.string(), punctuated_word: optionalText })).default([]),
  paragraphs: z
    .object({
      paragraphs: z.array(z.object({ ...timed, sentences: z.array(z.object({ ...timed, text: z.string() })) })),
    })
    .nullish(),
});

const body = z.object({ results: z.object({ channels: z.array(z.object({ alternatives: z.array(alternative) })) }) });

function piecesOf({
  transcript,
  words,
  paragraphs,
}: z.output<typeof alternative>): { start?: number; speaker?: number | null; text: string }[] {
  const sentences =
    paragraphs?.paragraphs.flatMap(({ speaker, sentences }) => sentences.map((each) => ({ ...each, speaker }))) ?? [];
  const hasSpeakers = (pieces: { speaker?: number | null }[]): boolean =>
    pieces.some(({ speaker }) => typeof speaker === 'number');
  if (words.length > 0 && (hasSpeakers(words) || !hasSpeakers(sentences))) {
    return words.map(({ start, speaker, word, punctuated_word }) => ({
      start,
      speaker,
      text: punctuated_word ?? word,
    }));
  }
  return sentences.length > 0 ? sentences : [{ text: transcript }];
}

/** `metadata.created` is when it was transcribed, so it is not taken for the meeting's day. */
export const deepgram = jsonReader(body, ({ results: { channels } }) => {
  const segments = channels.flatMap(({ alternatives: [best] }, channel) => {
    const labelOf = (speaker: number | null | undefined): string | undefined =>
      [channels.length > 1 && `Channel ${channel}`, typeof speaker === 'number' && `Speaker ${speaker}`]
        .filter(Boolean)
        .join(' ') || undefined;
    return sentencesOf(
      (best ? piecesOf(best) : []).map((piece): Segment => ({ ...piece, speaker: labelOf(piece.speaker) })),
    );
  });
  return { segments: segments.sort((a, b) => (a.start ?? 0) - (b.start ?? 0)) };
});
