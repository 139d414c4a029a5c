import { stripVTControlCharacters } from 'node:util';
import { type Captions, parseCaptions } from './cues.ts';
import { BLANK, type PlainLine, plainLine } from './markup.ts';
import type { Reading } from './types.ts';
import { isNotice } from './words.ts';

/** Gives nothing for a file in another layout. It decides from the whole file, and then trusts the layout. */
export type Reader = (source: Source) => Reading | undefined;

/**
 * A file's text, split once for all readers. Saved minutes cite these lines by number, so how they are split must
 * never change: a reader may leave a line out, but not move it.
 */
export class Source {
  readonly text: string;
  readonly lines: string[];
  readonly captions: Captions | undefined;
  #plain: PlainLine[] | undefined;

  constructor(stored: string) {
    // Word processors, mail and terminals leave marks that nobody sees, and that would split one speaker into two.
    this.text = stripVTControlCharacters(stored)
      .replace(/[\uFEFF\u200B\u200E\u200F]/g, '')
      .replace(/[\u00A0\u2007\u202F]/g, ' ')
      .normalize('NFC');
    this.lines = this.text.split(/\r\n|[\n\r\u2028\u2029]/);
    if (this.lines.at(-1) === '') this.lines.pop();
    this.captions = parseCaptions(this.lines);
  }

  get firstText(): string {
    return this.lines.find((line) => line.trim()) ?? '';
  }

  /** The lines without Markdown, and with the exporting program's notices blanked. */
  get plain(): PlainLine[] {
    this.#plain ??= this.lines.map(plainLine).map((line) => (isNotice(line.text) ? BLANK : line));
    return this.#plain;
  }
}
