export interface ErrorAdvice {
  /** The way out, as a sentence that a model or a person can act on. */
  fix?: string;
  /** Values that would have been accepted. */
  choices?: readonly string[];
}

/** A failure that the caller can understand and mend. Anything else that is thrown counts as a bug. */
export class AppError extends Error {
  override readonly name = 'AppError';

  constructor(
    /** Stable and in snake case, such as `task_not_found`. */
    readonly code: string,
    cause: string,
    readonly advice: ErrorAdvice = {},
  ) {
    super(cause);
  }

  /** Cause, way out and choices in one text, because some clients show nothing else. */
  explain(): string {
    const { fix, choices } = this.advice;
    return [this.message, fix, choices?.length ? `Valid choices: ${choices.join(', ')}.` : undefined]
      .filter(Boolean)
      .join(' ');
  }
}
