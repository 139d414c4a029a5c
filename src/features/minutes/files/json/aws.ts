import { z } from 'zod';
import { jsonReader, optionalText, type Segment, sentencesOf } from './recording.ts';

const timed = { start_time: z.coerce.number().optional(), speaker_label: optionalText };

const body = z.object({
  results: z.object({
    transcripts: z.array(z.object({ transcript: z.string() })),
    items: z
      .array(
        z.object({
          ...timed,
          type: z.string(),
          channel_label: optionalText,
          alternatives: z.array(z.object({ content: z.string() })),
        }),
      )
      .default([]),
    speaker_labels: z
      .object({ segments: z.array(z.object({ ...timed, items: z.array(z.object(timed)).default([]) })) })
      .nullish(),
  }),
});

export const awsTranscribe = jsonReader(body, ({ results: { transcripts, items, speaker_labels } }) => {
  // Older jobs name the speaker only here.
  const speakerAt = new Map(
    speaker_labels?.segments.flatMap((segment) =>
      segment.items.map(
        ({ start_time, speaker_label }) => [start_time, speaker_label ?? segment.speaker_label] as const,
      ),
    ),
  );
  const words: Segment[] = [];
  for (const { type, start_time: start, speaker_label, channel_label, alternatives } of items) {
    const [text, last] = [alternatives[0]?.content ?? '', words.at(-1)];
    if (type === 'punctuation' && last) last.text += text;
    else words.push({ start, speaker: speaker_label ?? speakerAt.get(start) ?? channel_label, text });
  }
  return {
    segments: words.length > 0 ? sentencesOf(words) : transcripts.map(({ transcript }) => ({ text: transcript })),
  };
});
