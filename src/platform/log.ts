import { DrizzleQueryError } from 'drizzle-orm';
import { type DestinationStream, destination, type Logger, pino } from 'pino';

export type Log = Logger;

/**
 * Keeps what locates a bug and drops the rest: errors of HTTP clients carry tokens in their
 * properties, and those of the database quote the values of the query.
 */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, severity } = error as { code?: unknown; severity?: unknown };
  const fromDatabase = severity !== undefined;
  const message = fromDatabase ? error.message.replace(/: ".*/s, '') : error.message;
  return {
    type: error.name,
    code,
    message: error instanceof DrizzleQueryError ? `Failed query: ${error.query}` : message,
    stack: error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).trim(),
    cause: error.cause instanceof Error ? describeError(error.cause) : undefined,
  };
}

async function standardError(): Promise<DestinationStream> {
  if (!process.stderr.isTTY) {
    // A write per line would cost a tenth of a call.
    const buffered = destination({ fd: 2, sync: true, minLength: 8192, periodicFlush: 100 });
    process.once('exit', () => buffered.flushSync());
    return buffered;
  }
  const { build } = await import('pino-pretty');
  return build({ destination: 2, singleLine: true, translateTime: 'SYS:HH:MM:ss', sync: true });
}

/** JSON lines on standard error, or readable lines when that is a terminal. Pass errors as `{ err }`. */
export async function createLog(level: string, stream?: DestinationStream): Promise<Log> {
  return pino({ level, base: null, serializers: { err: describeError } }, stream ?? (await standardError()));
}
