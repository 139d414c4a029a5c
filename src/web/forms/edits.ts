import { hash } from 'node:crypto';
import { AppError } from '../../core/errors.ts';
import type { Submission } from '../route.ts';

type Fields = Pick<Submission, 'form'>;
type Value = string | number | null | undefined;

/** Browsers change line breaks and drop a text area's first one. */
const markOf = (value: Value): string =>
  hash(
    'sha256',
    String(value ?? '')
      .replace(/\r\n?/g, '\n')
      .trim(),
    'base64url',
  ).slice(0, 16);

/** In place of a mark, for a field that showed text which is stored nowhere. All of it counts as typed. */
const UNSAVED = '.'.repeat(16);

/** The hidden field by which a form says what one of its fields is called and what it showed. */
export const shownField = (
  name: string,
  label: string,
  value: Value,
  unsaved = false,
): { name: string; value: string } => ({
  name: `_shown.${name}`,
  value: `${unsaved ? UNSAVED : markOf(value)}${label}`,
});

export const labelOf = ({ form }: Fields, name: string): string | undefined => form[`_shown.${name}`]?.slice(16);

const differsFromShown = ({ form }: Fields, name: string, value: Value): boolean =>
  markOf(value) !== form[`_shown.${name}`]?.slice(0, 16);

export const wasEdited = (sent: Fields, name: string): boolean =>
  name in sent.form && differsFromShown(sent, name, sent.form[name]);

/** The person changed the field, and so did something else, to another text, while the page was open. */
export const isInConflict = (sent: Fields, name: string, stored: Value): boolean =>
  sent.form[`_shown.${name}`]?.startsWith(UNSAVED) === false &&
  wasEdited(sent, name) &&
  differsFromShown(sent, name, stored) &&
  markOf(stored) !== markOf(sent.form[name]);

/**
 * The names of the fields that the person changed. `stored` holds what the page would show in them now.
 * A conflict is refused; the page then shows both texts, and saving again settles it.
 */
export function editedFields<Name extends string>(sent: Fields, stored: Record<Name, Value>): Name[] {
  const names = Object.keys(stored) as Name[];
  if (names.some((name) => isInConflict(sent, name, stored[name]))) {
    throw new AppError('edit_conflict', 'This was changed elsewhere while the page was open, so nothing was saved.', {
      fix: 'Both texts are below. Keep what you want of each, and save again.',
    });
  }
  return names.filter((name) => wasEdited(sent, name));
}
