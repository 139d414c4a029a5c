import { isDiskFull } from './database.ts';

export const NO_PRIVILEGE = '42501';
const TOO_MANY_CONNECTIONS = '53300';
/** Poolers have no code of their own for it. */
const POOLER_IS_FULL = /max_?client/i;

export interface DatabaseRefusal {
  code?: string;
  severity?: string;
  message: string;
}

/** The database's own error, which libraries wrap in theirs. */
export function refusalIn(error: unknown): DatabaseRefusal | undefined {
  const { severity, cause } = Object(error);
  if (severity) return error as DatabaseRefusal;
  return cause === undefined ? undefined : refusalIn(cause);
}

/** For the refusals that come of how the database is set up, and may meet any statement. */
export function adviceOnRefusal(refusal: DatabaseRefusal): string | undefined {
  if (isDiskFull(refusal))
    return 'Free some space on its disk, and check that DATABASE_URL names no read-only replica.';
  if (refusal.code === NO_PRIVILEGE) return "Give DATABASE_URL the role that owns Minutehand's tables.";
  if (refusal.code === TOO_MANY_CONNECTIONS || POOLER_IS_FULL.test(refusal.message))
    return 'Each replica needs DATABASE_POOL_SIZE connections and six more. Allow that many, or lower the setting.';
  return undefined;
}

/** Postgres rolled the statement back, whereas after a lost connection it may have taken effect. */
export const wasRefused = (error: unknown): boolean => refusalIn(error)?.severity === 'ERROR';
