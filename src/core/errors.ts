import { ERROR_CODES, type ErrorCode } from './error-codes.ts';

/** Who reads an error: a model or a workflow's author, a person on a page, or an operator in a terminal. */
type Reader = 'tool' | 'page' | 'cli';

export interface ErrorAdvice {
  /** The way out. One that names a tool, an argument or a flag is worded for each reader that it suits. */
  fix?: string | Partial<Record<Reader, string>>;
  /** The page where the person can mend it: a link on a page, and an address for the other readers. */
  link?: { url: string; label: string };
  /** Values that would have been accepted. */
  choices?: readonly string[];
}

/** A failure that the caller can understand and mend. Anything else that is thrown counts as a bug. */
export class AppError extends Error {
  override readonly name = 'AppError';

  constructor(
    readonly code: ErrorCode,
    cause: string,
    readonly advice: ErrorAdvice = {},
  ) {
    super(cause);
  }

  /** The HTTP status of a page or an upload that fails with it. */
  get status(): number {
    return ERROR_CODES[this.code][0];
  }

  wayOut(reader: Reader = 'tool'): string | undefined {
    const { fix, link } = this.advice;
    const address = link && reader !== 'page' && `${link.label}: ${link.url}`;
    return [typeof fix === 'object' ? fix[reader] : fix, address].filter(Boolean).join(' ') || undefined;
  }

  /** Cause, way out and choices in one text, because some clients show nothing else. */
  explain(reader: Reader = 'tool'): string {
    const { choices } = this.advice;
    return [this.message, this.wayOut(reader), choices?.length && `Valid choices: ${choices.join(', ')}.`]
      .filter(Boolean)
      .join(' ');
  }
}

export const isNotFound = (error: unknown): error is AppError => error instanceof AppError && error.status === 404;
