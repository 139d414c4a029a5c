import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { COMMON_ENCODINGS } from './encodings.ts';
import { AppError } from './errors.ts';

/** A file's text. A byte order mark overrules `encoding`, and bytes that do not fit become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  const known = normalizeEncoding(encoding);
  if (!known) {
    throw new AppError('unknown_encoding', `There is no encoding called "${encoding}".`, { choices: COMMON_ENCODINGS });
  }
  // Node 20's own TextDecoder turns windows-1252's € and curly quotes into control characters.
  return legacyHookDecode(bytes, known);
}
