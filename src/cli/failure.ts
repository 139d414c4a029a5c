import { AppError } from '../core/errors.ts';
import { adviceOnRefusal, refusalIn } from '../platform/db/refusals.ts';
import { StartupError } from '../platform/startup-error.ts';

/** What to tell the operator, one line a problem. A bug is thrown on, with its stack. */
export function explainFailure(error: unknown): string {
  if (error instanceof AppError) return error.explain('cli');
  if (error instanceof StartupError) return error.message;
  const refusal = refusalIn(error);
  const advice = refusal && adviceOnRefusal(refusal);
  if (!advice) throw error;
  return `The database refused this (${refusal.message}). ${advice}`;
}
