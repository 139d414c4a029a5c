import { AppError } from '../../core/errors.ts';

const LEVELS = ['DEBUG', 'INFO', 'WARNING', 'ERROR', 'CRITICAL'] as const;

export interface LogOptions {
  logLevel?: string;
  logFormat?: string;
}
export type WorkflowLog = (level: (typeof LEVELS)[number], message: string) => void;

/** Writes to stderr, with the levels and the format of Python's logging, which Jotsu's flags use. */
export function createLog({ logLevel = 'WARNING', logFormat = '%(levelname)s: %(message)s' }: LogOptions): WorkflowLog {
  const threshold = (LEVELS as readonly string[]).indexOf(logLevel.toUpperCase());
  if (threshold < 0) throw new AppError('invalid_option', `"${logLevel}" is not a log level.`, { choices: LEVELS });
  return (levelname, message) => {
    if (LEVELS.indexOf(levelname) < threshold) return;
    const fields: Record<string, string> = {
      levelname,
      message,
      asctime: new Date().toISOString(),
      name: 'minutehand',
    };
    console.error(logFormat.replace(/%\((\w+)\)[-\d]*[sd]/g, (_, field: string) => fields[field] ?? ''));
  };
}
