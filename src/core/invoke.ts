import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { isDiskFull } from '../platform/db/index.ts';
import type { Log } from '../platform/log.ts';
import { parseArguments } from './arguments.ts';
import { type Context, hasScope } from './context.ts';
import { AppError } from './errors.ts';
import { allowsSurface, type Operation } from './operation.ts';
import type { Scope } from './scopes.ts';
import { requireStorage } from './storage-limit.ts';

export const INTERNAL_ERROR = 'internal_error';

/** Logs a bug once, and gives the caller only a reference to that log line. */
export function asAppError(error: unknown, log: Log, requestId: string = randomUUID()): AppError {
  if (error instanceof AppError) return error;
  if (isDiskFull(error))
    return new AppError(
      'disk_full',
      "This was not stored: the database has stopped taking writes, as it does when the server's disk is full.",
      {
        fix: 'Ask the operator to free some space, then try again.',
      },
    );
  log.error({ err: error, requestId }, 'unexpected error');
  return new AppError(INTERNAL_ERROR, 'The server failed to do this.', {
    fix: `Check whether it took effect, then try again. If it keeps failing, give the operator the reference ${requestId}.`,
  });
}

export function requireScope(ctx: Context, scope: Scope | null): void {
  if (hasScope(ctx, scope)) return;
  const readOnly = ctx.scopes.every((granted) => granted.endsWith(':read'));
  throw new AppError(
    'insufficient_scope',
    `This needs the ${scope} scope, which this ${readOnly ? 'read-only ' : ''}connection was not given.`,
    { fix: 'Connect again and allow it, or use a token that has it.' },
  );
}

function requireSurface(operation: Operation, ctx: Context): void {
  if (allowsSurface(operation, ctx.surface)) return;
  throw new AppError('not_allowed_here', `${operation.name} cannot be called from ${ctx.surface}.`, {
    fix: `The person can do it at ${ctx.config.PUBLIC_URL}.`,
  });
}

/** The only way to run an operation. It throws nothing but `AppError`. */
export async function invoke<Output extends z.ZodType>(
  operation: Operation<z.ZodType, Output>,
  args: unknown,
  ctx: Context,
): Promise<z.output<Output>> {
  const started = performance.now();
  let outcome = 'ok';
  try {
    requireSurface(operation, ctx);
    requireScope(ctx, operation.scope);
    const input = parseArguments(operation.input, args);
    const { stores } = operation;
    if (stores === true || stores?.(input)) await requireStorage(ctx, ctx.user.id, input);
    return operation.output.parse(await operation.run(input, ctx));
  } catch (error) {
    const failure = asAppError(error, ctx.log, ctx.requestId);
    outcome = failure.code;
    throw failure;
  } finally {
    const record = {
      operation: operation.name,
      outcome,
      milliseconds: Math.round((performance.now() - started) * 10) / 10,
    };
    ctx.log.info({ requestId: ctx.requestId, user: ctx.user.id, surface: ctx.surface, ...record }, 'call');
    for (const feature of ctx.catalog.features) feature.onCall?.(record, ctx);
  }
}
