import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineThreadPool, TASK_SECONDS } from '../../../core/threads.ts';
import { noteTexts } from '../store/notes.ts';
import type { Jobs } from './jobs.ts';
import type { NoteReference } from './transcripts.ts';
import type { JobReply, JobRequest } from './worker.ts';

const THREADS = 4;

const threads = defineThreadPool({
  file: 'dist/features/minutes/analysis/worker.js',
  heapMegabytes: 1024,
  turns: THREADS,
  options: { minThreads: 0, maxThreads: THREADS, idleTimeout: 600_000 },
  exceeded: () =>
    new AppError('too_complex', `Reading this took more than ${TASK_SECONDS} seconds, or too much memory.`, {
      fix: 'Split the note or shorten the draft, and try again.',
    }),
});

const runInTurn = (ctx: Context, request: JobRequest): Promise<JobReply> =>
  threads.runInTurn(ctx, ctx.user.id, request);

/** Runs a job in a worker thread. `note` must be one whose transcript the caller may read. */
export async function analyse<Name extends keyof Jobs>(
  ctx: Context,
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  ...[note]: Parameters<Jobs[Name]>['length'] extends 2 ? [note: NoteReference] : []
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const reference = note && { id: note.id, date: note.date, edition: note.edition, speakerNames: note.speakerNames };
  let reply = await runInTurn(ctx, { job, input, note: reference });
  // Between turns, not in one: a job further back in the queue may hold the embedded database's only connection.
  if ('needsText' in reply && reference) {
    reply = await runInTurn(ctx, { job, input, note: { ...reference, texts: await noteTexts(ctx, reference.id) } });
  }
  if ('refused' in reply) throw new AppError(...reply.refused);
  return (reply as { value: Awaited<ReturnType<Jobs[Name]>> }).value;
}
