import type { ErrorCode } from '../../../core/error-codes.ts';
import { AppError, type ErrorAdvice } from '../../../core/errors.ts';
import type { Transcript } from '../transcript/index.ts';
import { type Jobs, jobs } from './jobs.ts';
import { type NoteReference, transcriptOf } from './transcripts.ts';

export interface JobRequest {
  job: keyof Jobs;
  input: unknown;
  note?: NoteReference;
}

export type JobReply =
  { value: unknown } | { needsText: true } | { refused: [code: ErrorCode, cause: string, advice: ErrorAdvice] };

export default async function runJob({ job, input, note }: JobRequest): Promise<JobReply> {
  const transcript = note && transcriptOf(note);
  if (note && !transcript) return { needsText: true };
  try {
    return { value: await jobs[job](input as never, transcript as Transcript) };
  } catch (error) {
    // An error loses its class on the way out of a thread.
    if (error instanceof AppError) return { refused: [error.code, error.message, error.advice] };
    throw error;
  }
}
