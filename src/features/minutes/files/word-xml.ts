import { Parser } from 'htmlparser2';

/** Tab stops, text removed under track changes, earlier formatting, and the second copy of a text box. */
const SKIPPED = new Set(['w:tabs', 'w:del', 'w:moveFrom', 'w:pPrChange', 'mc:Fallback']);
/** Without the breaks, a Teams time of `0:03` would fuse with `20 seats` on the line below. */
const CHARACTERS = new Map([
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:tab', '\t'],
  ['w:noBreakHyphen', '-'],
]);
const MAX_DEPTH = 200;

/**
 * The text of a Word document, with `#` for headings, `-` for list items and a line for each table row. It builds no
 * tree: mammoth does, and took over a gigabyte for a document of many short paragraphs.
 */
export function wordXmlToText(xml: string): string {
  const pieces: string[] = [];
  let [depth, skipping, cells] = [0, 0, 0];
  let inText = false;
  let marked = false;
  const mark = (marker: string): void => {
    if (!marked && cells === 0) pieces.push(marker);
    marked = true;
  };
  const replaceLast = (last: string, next: string): void => {
    if (pieces.at(-1) === last) pieces.pop();
    pieces.push(next);
  };
  const handlers: ConstructorParameters<typeof Parser>[0] = {
    onopentag(name, attributes): void {
      if (++depth > MAX_DEPTH) throw new Error('The document is nested too deeply');
      if (SKIPPED.has(name)) skipping++;
      if (skipping > 0) return;
      inText = name === 'w:t';
      const level = name === 'w:pStyle' ? /^heading([1-6])$/i.exec(attributes['w:val'] ?? '')?.[1] : undefined;
      if (level) mark(`${'#'.repeat(Number(level))} `);
      else if (name === 'w:numPr') mark('- ');
      else if (name === 'w:p') marked = false;
      else if (name === 'w:tc') cells++;
      else if (CHARACTERS.has(name)) pieces.push(CHARACTERS.get(name) as string);
    },
    ontext(text): void {
      if (inText) pieces.push(text);
    },
    onclosetag(name): void {
      depth--;
      inText = false;
      if (SKIPPED.has(name)) skipping--;
      else if (skipping > 0) return;
      else if (name === 'w:p') pieces.push(cells > 0 ? ' ' : '\n');
      else if (name === 'w:tr') replaceLast(' | ', '\n');
      else if (name === 'w:tc') {
        cells--;
        replaceLast(' ', ' | ');
      }
    },
  };
  new Parser(handlers, { xmlMode: true }).end(xml);
  return pieces.join('');
}
