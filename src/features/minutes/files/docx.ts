import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { AppError } from '../../../core/errors.ts';
import { MAX_UNPACKED_BYTES, megabytes } from '../limits.ts';
import { wordXmlToText } from './word-xml.ts';

const MAIN_PART = /^word\/document\d*\.xml$/;

export async function docxToText(bytes: Buffer): Promise<string> {
  try {
    return wordXmlToText(String(await readMainPart(bytes)));
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('unreadable_file', 'The file is a ZIP archive, but not a Word document that can be read.', {
      fix: 'Save it again as .docx or as plain text.',
    });
  }
}

/** Goes by the declared sizes before unpacking anything. One that lies makes yauzl stop at the first byte too many. */
async function readMainPart(bytes: Buffer): Promise<Buffer> {
  const archive = await yauzl.fromBufferPromise(bytes);
  let main: yauzl.Entry | undefined;
  let total = 0;
  for await (const entry of archive.eachEntry()) {
    total += entry.uncompressedSize;
    if (MAIN_PART.test(entry.fileName)) main = entry;
  }
  if (total > MAX_UNPACKED_BYTES) {
    throw new AppError(
      'note_too_large',
      `The Word file unpacks to ${megabytes(total)}, and the limit is ${megabytes(MAX_UNPACKED_BYTES)}.`,
      {
        fix: 'Save it as plain text, or split it.',
      },
    );
  }
  if (!main) throw new Error('The archive has no document');
  return buffer(await archive.openReadStreamPromise(main));
}
