import { AppError } from '../core/errors.ts';
import { asAppError } from '../core/invoke.ts';
import { UnreadableBodyError } from '../platform/body.ts';
import { labelOf } from './forms/edits.ts';
import type { Problem } from './page-state.ts';
import type { PublicVisit } from './route.ts';

export function failureOf(error: unknown, { services, res }: PublicVisit): AppError {
  return error instanceof UnreadableBodyError
    ? new AppError(error.status === 413 ? 'too_large' : 'invalid_request', error.message)
    : asAppError(error, services.log, res.locals.requestId);
}

/** An argument's name where a sentence starts, as in "parent_id: must be a number" or "tags.2: is too long". A whole sentence after it names its own subject. */
const ARGUMENT = /(?<=^|\. )([a-z]\w*)(?:\.\w+)*: (\p{Ll})?/gu;

/** A failure as a person reads it, with the labels that they saw in place of arguments' names. */
export function problemOf(failure: AppError, visit: PublicVisit): Problem {
  const text = failure.explain('page');
  const inWords = (name: string): string =>
    labelOf(visit, name) ?? name.replace(/_?id$/i, '').replaceAll('_', ' ').replace(/^$/, 'item');
  const message =
    failure.code === 'invalid_argument'
      ? text.replace(ARGUMENT, (_all, name: string, start?: string) => (start ? `“${inWords(name)}” ${start}` : ''))
      : text;
  return { message, link: failure.advice.link, status: failure.status };
}
