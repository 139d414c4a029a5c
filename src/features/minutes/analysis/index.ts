import type { Piscina } from 'piscina';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { perApp } from '../../../core/services.ts';
import { packageFile } from '../../../platform/package.ts';
import { noteTexts } from '../store/notes.ts';
import type { Jobs } from './jobs.ts';
import type { NoteReference } from './transcripts.ts';
import type { JobReply, JobRequest } from './worker.ts';

const TIME_LIMIT_SECONDS = 30;

const threads = perApp(
  async (): Promise<Piscina<JobRequest, JobReply>> =>
    new (await import('piscina')).Piscina({
      filename: packageFile('dist/features/minutes/analysis/worker.js'),
      minThreads: 0,
      maxThreads: 4,
      idleTimeout: 600_000,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    }),
  async (pool) => (await pool).destroy(),
);

/** Each user's latest job. One user's jobs run one after another, so nobody can occupy every thread. */
const queues = perApp(() => new Map<string, Promise<unknown>>());

async function runInThread(ctx: Context, request: JobRequest): Promise<JobReply> {
  const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  try {
    return await (await threads(ctx)).run(request, { signal });
  } catch (error) {
    if (!signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new AppError(
      'too_complex',
      `Reading this took more than ${TIME_LIMIT_SECONDS} seconds, or too much memory.`,
      {
        fix: 'Split the note or shorten the draft, and try again.',
      },
    );
  }
}

function runInTurn(ctx: Context, request: JobRequest): Promise<JobReply> {
  const queue = queues(ctx);
  const reply = Promise.resolve(queue.get(ctx.user.id)).then(() => runInThread(ctx, request));
  const leave = (): unknown => queue.get(ctx.user.id) === settled && queue.delete(ctx.user.id);
  const settled: Promise<unknown> = reply.then(leave, leave);
  queue.set(ctx.user.id, settled);
  return reply;
}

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
