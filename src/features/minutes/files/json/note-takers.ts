import { z } from 'zod';
import { loneClock } from '../../transcript/clock.ts';
import { idField, jsonReader, namesField, optionalText } from './recording.ts';

/** Seconds, as a number or as "00:05:32". */
const offset = z
  .union([z.number(), z.string().transform((text) => loneClock(text) ?? Number(text))])
  .optional()
  .catch(undefined);

export const fathom = jsonReader(
  z.object({
    recording_id: idField,
    title: optionalText,
    recording_start_time: optionalText,
    calendar_invitees: namesField,
    transcript: z
      .array(
        z.object({ speaker: z.object({ display_name: optionalText }).nullish(), text: z.string(), timestamp: offset }),
      )
      .nullish(),
  }),
  ({ recording_id, title, recording_start_time, calendar_invitees, transcript }) => ({
    id: recording_id,
    title,
    startedAt: recording_start_time,
    attendees: calendar_invitees,
    segments: (transcript ?? []).map(({ speaker, text, timestamp }) => ({
      start: timestamp,
      speaker: speaker?.display_name,
      text,
    })),
  }),
);

export const circleback = jsonReader(
  z.object({
    id: idField,
    name: optionalText,
    createdAt: z.string(),
    attendees: namesField,
    transcript: z.array(z.object({ speaker: optionalText, text: z.string(), timestamp: offset })),
  }),
  ({ id, name, createdAt, attendees, transcript }) => ({
    id,
    title: name,
    startedAt: createdAt,
    attendees,
    segments: transcript.map(({ speaker, text, timestamp }) => ({ start: timestamp, speaker, text })),
  }),
);

/** Read AI counts from 1970: in seconds in some deliveries, and in milliseconds in others. */
const epochSeconds = offset.transform((time) => (time && time > 1e11 ? time / 1000 : time));

export const readAi = jsonReader(
  z.object({
    session_id: idField,
    trigger: z.string(),
    title: optionalText,
    start_time: optionalText,
    participants: namesField,
    transcript: z
      .object({
        speaker_blocks: z.array(
          z.object({
            speaker: z.object({ name: optionalText }).nullish(),
            words: z.string(),
            start_time: epochSeconds,
          }),
        ),
      })
      .nullish(),
  }),
  ({ session_id, title, start_time, participants, transcript }) => {
    const blocks = transcript?.speaker_blocks ?? [];
    const first = blocks[0]?.start_time ?? 0;
    return {
      id: session_id,
      title,
      startedAt: start_time,
      attendees: participants,
      segments: blocks.map(({ speaker, words, start_time: time }) => ({
        start: time && Math.max(time - first, 0),
        speaker: speaker?.name,
        text: words,
      })),
    };
  },
);
