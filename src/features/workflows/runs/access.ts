import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, scopesToSeeRun } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Scope } from '../../../core/scopes.ts';
import { type Run, runs } from '../schema.ts';

export const isFinished = (status: Run['status']): boolean => ['succeeded', 'failed', 'cancelled'].includes(status);

/** Only a saved workflow's run has a version. */
export function whyItCannotGoOn({
  version,
  workflowId,
  error,
}: Pick<Run, 'version' | 'workflowId' | 'error'>): string | undefined {
  if (error?.code === 'superseded') return error.message;
  return version !== null && workflowId === null
    ? 'Its workflow has been deleted, so the run cannot go on.'
    : undefined;
}

export function assertMayGoOn(run: Run): void {
  const reason = whyItCannotGoOn(run);
  if (reason) throw new AppError('cannot_retry', reason);
}

export const isUuid = (text: string): boolean => z.uuid().safeParse(text).success;

/** A run's data may hold whatever it could read, so only a caller who can read as much is shown it. */
export function maySeeData(ctx: Context, runScopes: readonly Scope[]): boolean {
  return scopesToSeeRun(ctx, runScopes).every((scope) => ctx.scopes.includes(scope));
}

export function requireScopes(ctx: Context, needed: readonly Scope[], why: string, fix: string): void {
  const missing = needed.filter((scope) => !ctx.scopes.includes(scope));
  if (missing.length === 0) return;
  throw new AppError('insufficient_scope', `${why} ${missing.join(', ')}, which this connection was not given.`, {
    fix,
  });
}

export const runNotFound = (): AppError =>
  new AppError('run_not_found', 'There is no such run, or it has expired.', {
    fix: { tool: 'list_runs shows those that there are.' },
  });

export function ownRun(ctx: Context, runId: string): SQL | undefined {
  if (!isUuid(runId)) throw runNotFound();
  return and(eq(runs.id, runId), ownRows(runs, ctx.user.id));
}

export async function requireRun(ctx: Context, runId: string): Promise<Run> {
  const [run] = await ctx.db.select().from(runs).where(ownRun(ctx, runId));
  if (!run) throw runNotFound();
  return run;
}
