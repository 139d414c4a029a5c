import JSZip from 'jszip';
import mammoth from 'mammoth';
import { AppError } from '../../../core/errors.ts';
import { MAX_UNPACKED_BYTES, megabytes } from '../limits.ts';

/** The part of mammoth's document tree that holds text. */
interface Element {
  type: string;
  value?: string;
  styleId?: string | null;
  styleName?: string | null;
  numbering?: unknown;
  children?: Element[];
}

const MAX_ENTRIES = 5_000;

/** A Word file as text. It walks the document tree, because `extractRawText` drops line breaks and fuses `0:03` with `20 seats`. */
export async function docxToText(bytes: Buffer): Promise<string> {
  let text = '';
  try {
    await refuseOversized(await JSZip.loadAsync(bytes));
    const transformDocument = (document: Element): Element => {
      text = textOf(document);
      return { ...document, children: [] };
    };
    await mammoth.convertToHtml({ buffer: bytes }, { transformDocument });
    return text;
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('unreadable_file', 'The file is a ZIP archive, but not a Word document that can be read.', {
      fix: 'Save it again as .docx or as plain text.',
    });
  }
}

/** Counts what really comes out and stops at the limit, because the sizes that an archive declares can lie. */
async function refuseOversized(archive: JSZip): Promise<void> {
  const tooLarge = new AppError(
    'note_too_large',
    `The Word file unpacks to more than ${megabytes(MAX_UNPACKED_BYTES)}.`,
    {
      fix: 'Save it as plain text, or split it.',
    },
  );
  const entries = Object.values(archive.files);
  if (entries.length > MAX_ENTRIES) throw tooLarge;
  let total = 0;
  for (const entry of entries) {
    await new Promise((resolve, reject) => {
      const stream = entry.nodeStream().on('end', resolve).on('error', reject);
      stream.on('data', (chunk: Buffer) => {
        total += chunk.length;
        if (total <= MAX_UNPACKED_BYTES) return;
        stream.pause();
        reject(tooLarge);
      });
    });
  }
}

function textOf(element: Element): string {
  const inner = (element.children ?? []).map(textOf);
  switch (element.type) {
    case 'text':
      return element.value ?? '';
    case 'tab':
      return '\t';
    case 'break':
      return '\n';
    case 'paragraph':
      return `${marker(element)}${inner.join('').trim()}\n`;
    case 'tableRow':
      return `${inner.map((cell) => cell.trim().replaceAll('\n', ' ')).join(' | ')}\n`;
    default:
      return inner.join('');
  }
}

function marker(paragraph: Element): string {
  const level = /^heading ?([1-6])$/i.exec(paragraph.styleName ?? paragraph.styleId ?? '')?.[1];
  if (level) return `${'#'.repeat(Number(level))} `;
  return paragraph.numbering ? '- ' : '';
}
