import { AppError } from '../../../../core/errors.ts';
import { assertModestJson } from '../../../../core/json-size.ts';
import { segmentsIn } from '../../transcript/layouts/segments.ts';
import type { NoteFile } from '../index.ts';
import { awsTranscribe } from './aws.ts';
import { deepgram } from './deepgram.ts';
import { circleback, fathom, readAi } from './note-takers.ts';
import type { JsonReader } from './recording.ts';

const SERVICES: [service: string, read: JsonReader][] = [
  ['AWS Transcribe', awsTranscribe],
  ['Deepgram', deepgram],
  ['Fathom', fathom],
  ['Circleback', circleback],
  ['Read AI', readAi],
];

function parse(text: string): unknown {
  assertModestJson(text, text.length);
  try {
    return JSON.parse(text);
  } catch {
    throw new AppError('unreadable_file', 'This starts as JSON, but is cut short or damaged.', {
      fix: 'Export it again, and add the whole file.',
    });
  }
}

/** Half a character or a NUL can hide in an escape, and Postgres stores neither. */
const storable = (_key: string, value: unknown): unknown =>
  typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '') : value;

/** A service's JSON is stored as segments. A better reader then cannot move the lines of a meeting that is already here. */
export function readJson(text: string): NoteFile {
  const json = parse(text);
  for (const [service, read] of SERVICES) {
    const recording = read(json);
    if (!recording) continue;
    const { segments, attendees, id, title, startedAt } = recording;
    if (!segments.some((segment) => segment.text.trim())) {
      throw new AppError('empty_note', `This is from ${service}, but holds no transcript.`, {
        fix: `Have ${service} include the transcript.`,
      });
    }
    return {
      text: JSON.stringify({ attendees, segments }, storable),
      format: `${service} JSON`,
      sourceId: id ? `${service} ${id}` : undefined,
      title: title?.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
      startedAt: startedAt ?? undefined,
    };
  }
  if (segmentsIn(json)?.length) return { text };
  throw new AppError('unreadable_file', 'This is JSON, but not a transcript in a known shape.', {
    fix: `JSON is read from Whisper, ${SERVICES.map(([service]) => service).join(', ')}. Otherwise export it as VTT, SRT or text.`,
  });
}
