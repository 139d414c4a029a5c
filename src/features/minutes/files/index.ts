import { decodeText } from '../../../core/decode.ts';
import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { AppError } from '../../../core/errors.ts';

/** The text of an uploaded file. Its kind is told from its first bytes, never from its name. */
export async function fileToText(file: Uint8Array, encoding?: string): Promise<string> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === 'PK\x03\x04') return (await import('./docx.ts')).docxToText(bytes);
  if (signature === '%PDF' || signature === '\xD0\xCF\x11\xE0' || signature === '{\\rt') {
    throw new AppError('unreadable_file', 'PDF, RTF, old .doc and password-protected files cannot be read.', {
      fix: 'Save it as .docx or as plain text.',
    });
  }
  return decodeText(bytes, encoding);
}

/** What a failed decoding leaves behind: replacement characters, half a surrogate pair, or control codes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const GARBLED = /[\uFFFD\p{Cs}\x00-\x08\x0E-\x19\x80-\x84\x86-\x9F]/u;

export function refuseGarbled(text: string): void {
  const at = text.search(GARBLED);
  if (at < 0) return;
  const line = text.slice(0, at).split('\n').length;
  throw new AppError(
    'garbled_text',
    `Line ${line} has unreadable characters: this is not text in the encoding it was read with.`,
    {
      fix: 'Nothing was stored. Save the file as UTF-8, or send the file itself and name its encoding.',
      choices: COMMON_ENCODINGS,
    },
  );
}
