import { AppError } from '../core/errors.ts';
import { isDiskFull } from '../platform/db/database.ts';
import { adviceOnRefusal, refusalIn } from '../platform/db/refusals.ts';
import { StartupError } from '../platform/startup-error.ts';

const NO_ROOM = ['ENOSPC', 'EDQUOT'];

/** What to tell the operator, one line a problem. A bug is thrown on, with its stack. */
export function explainFailure(error: unknown): string {
  if (error instanceof AppError) return error.explain('cli');
  if (error instanceof StartupError) return error.message;
  const refusal = refusalIn(error);
  if (!refusal && (isDiskFull(error) || NO_ROOM.includes(Object(error).code)))
    return 'The disk is full. Free some space, and try again.';
  const advice = refusal && adviceOnRefusal(refusal);
  if (!advice) throw error;
  return `The database refused this (${refusal.message}). ${advice}`;
}
