import { decodeText } from '../../../core/decode.ts';
import { COMMON_ENCODINGS } from '../../../core/encodings.ts';
import { AppError } from '../../../core/errors.ts';

/** The text to store, and what the file says apart from it. */
export interface NoteFile {
  text: string;
  format?: string;
  /** The id of the meeting at the service that recorded it. */
  sourceId?: string;
  title?: string;
  /** ISO 8601. */
  startedAt?: string;
}

/** `{"`, `[{`, `["`, `[[1` or a bare list of numbers. "[00:03] Mina:" and "[Draft] Notes" are not JSON. */
const JSON_START = /^(?:\[\s*)*\{\s*["}]|^(?:\[\s*)+"[^"]*"\s*(?:,|\]\s*$)|^\[[\s\d.,[\]]*$/;
/** A comment that someone has put above it does not make it typed notes. */
const COMMENTS_ABOVE = /^(?:(?:\/\/|\/\*).*\s+){1,5}/;
const CODE_FENCE = /^```\w*\s(.*)```$/s;
/** With the lines that a saved shortcut adds. */
const ONLY_LINKS = /^(?:\[InternetShortcut\]\s+URL=)?(?:<?(?:https?:\/\/|www\.)\S+(?:\s+|$)){1,20}$/i;
/** What text has when it was read in the wrong encoding, or is no text at all. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const CONTROL_CODE = /[\x00-\x08\x0E-\x19\x80-\x84\x86-\x9F]/;

const garbled = (line: number): AppError =>
  new AppError(
    'garbled_text',
    `Line ${line} has unreadable characters: this is not text in the encoding it was read with.`,
    {
      fix: {
        tool: `Nothing was stored. Send the file itself and name its encoding, such as ${COMMON_ENCODINGS.join(', ')}.`,
        page: 'Choose its encoding, or save it as UTF-8. Audio and video cannot be read.',
        cli: `Save it as UTF-8, or pass --encoding with one of ${COMMON_ENCODINGS.join(', ')}.`,
      },
    },
  );

/** The kind of a file is told from its first bytes, never from its name. */
async function fileToText(file: Uint8Array, encoding = 'utf-8'): Promise<string> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === 'PK\x03\x04') return (await import('./docx.ts')).docxToText(bytes);
  if (signature === '%PDF' || signature === '\xD0\xCF\x11\xE0' || signature === '{\\rt') {
    throw new AppError('unreadable_file', 'PDF, RTF, old .doc and password-protected files cannot be read.', {
      fix: 'Save it as .docx or as plain text.',
    });
  }
  return decodeText(bytes, encoding, garbled);
}

export async function readNoteFile(content: string | Uint8Array, encoding?: string): Promise<NoteFile> {
  const text = typeof content === 'string' ? content : await fileToText(content, encoding);
  const control = text.search(CONTROL_CODE);
  if (control >= 0) throw garbled(text.slice(0, control).split('\n').length);
  const bare = text.trim().replace(CODE_FENCE, '$1').trim().replace(COMMENTS_ABOVE, '');
  if (ONLY_LINKS.test(bare)) {
    throw new AppError('empty_note', 'This is only a link, and links are not opened.', {
      fix: 'Download the transcript from there, and add the file or its text.',
    });
  }
  return JSON_START.test(bare.slice(0, 1000)) ? (await import('./json/index.ts')).readJson(bare) : { text };
}
