import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { COMMON_ENCODINGS } from './encodings.ts';
import { AppError } from './errors.ts';

/** A file's text. A byte order mark overrules `encoding`. Bytes that do not decode throw `refusal` for their line. */
export function decodeText(bytes: Uint8Array, encoding: string, refusal: (line: number) => AppError): string {
  const known = normalizeEncoding(encoding);
  if (!known || known === 'replacement') {
    throw new AppError('unknown_encoding', `There is no encoding called "${encoding}".`, { choices: COMMON_ENCODINGS });
  }
  // Node 20's own TextDecoder turns windows-1252's € and curly quotes into control characters.
  const decode = (fatal: boolean): string => new TextDecoder(getBOMEncoding(bytes) ?? known, { fatal }).decode(bytes);
  try {
    return decode(true);
  } catch {
    const [readable = ''] = decode(false).split('\uFFFD', 1);
    throw refusal(readable.split(/\r\n?|\n/).length);
  }
}
