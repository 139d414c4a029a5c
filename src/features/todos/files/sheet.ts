import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, type Options, Parser } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { findColumns, squeeze } from './columns.ts';
import { invalidFile, MOST_VALUES, refuseTooMany } from './records.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a title, a note or empty rows may push the header. */
const HEADER_WITHIN_LINES = 30;
const LONGEST_HEADER = 20_000;
const OPTIONS: Options = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: '\n' };

export interface Header {
  delimiter: string;
  index: number;
  names: string[];
  /** How many of the names are those of a task's fields. */
  fields: number;
}

/** The header is the early line that, with some delimiter, names a title column and the most other fields. */
export function findHeader(lines: string[]): Header | undefined {
  let best: Header | undefined;
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    if (line.length > LONGEST_HEADER) continue;
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).map((name) => name.trim().replace(/^"|"$/g, ''));
      const columns = findColumns(names);
      if (!columns.has('title') || columns.size <= (best?.fields ?? 0)) continue;
      best = {
        delimiter,
        index,
        fields: columns.size,
        names: parse(line, { ...OPTIONS, delimiter, skip_records_with_error: true })[0] ?? names,
      };
    }
  }
  return best;
}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell as a formula. */
const cellText = (cell = ''): string => cell.replace(/^'(?='*[=+\-@\t\r＝＋－＠])/, '').trim();

export function refuseTooManyCells(text: string): void {
  const separator = /[,;\t|\n]/g;
  for (let cells = 0; separator.test(text); cells++) {
    if (cells > MOST_VALUES) throw invalidFile(`The file holds more than ${MOST_VALUES} cells.`, 'Split it.');
  }
}

export const hasColumns = (header: Header | undefined, ...names: string[]): boolean =>
  names.every((name) => header?.names.some((each) => squeeze(each) === squeeze(name)));

/** For `readSheet`: where the columns of these names are. */
export function columnsNamed<Name extends string>({ names }: Header, wanted: readonly Name[]): Map<Name, number> {
  const squeezed = names.map(squeeze);
  return new Map(wanted.map((name) => [name, squeezed.indexOf(squeeze(name))]));
}

export interface SheetRow<Name extends string> {
  line(): number;
  values: Record<Name, string>;
}

const BYTES_BETWEEN_PAUSES = 8192;

async function* inPieces(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += BYTES_BETWEEN_PAUSES) {
    yield bytes.subarray(at, at + BYTES_BETWEEN_PAUSES);
    await setImmediate();
  }
}

/** The rows under the header, and the names of the other columns that hold something. */
export async function readSheet<Name extends string>(
  lines: string[],
  { delimiter, index, names }: Header,
  positions: Map<Name, number>,
): Promise<{ rows: SheetRow<Name>[]; ignored: string[] }> {
  const columns = [...positions];
  const rows: SheetRow<Name>[] = [];
  const unused = [...names.entries()].filter(([at]) => columns.every(([, used]) => used !== at));
  const ignored = new Set<string>();
  let line = index + 2;

  function take(cells: string[]): null {
    const start = line;
    line += cells.join('').split('\n').length;
    if (cells.every((cell) => !cell.trim()) || cells.join() === names.join()) return null;
    if (names.length === 1 && cells.length > 1) {
      // A spreadsheet does not quote commas when its own separator is another one.
      cells = [lines[line - 2] ?? ''];
    } else if (cells.slice(names.length).some((cell) => cell.trim())) {
      throw invalidFile(
        `Line ${start} has more cells than the header.`,
        `Put quotes around text that holds "${delimiter}".`,
      );
    }
    for (const [at, name] of unused) if (cells[at]?.trim()) ignored.add(name.trim() || `column ${at + 1}`);
    refuseTooMany(rows.length + 1);
    rows.push({
      line: () => start,
      values: Object.fromEntries(columns.map(([field, at]) => [field, cellText(cells[at])])) as Record<Name, string>,
    });
    return null;
  }

  try {
    const parser = new Parser({ ...OPTIONS, delimiter, on_record: take });
    await pipeline(inPieces(lines.slice(index + 1).join('\n')), parser.resume());
  } catch (error) {
    if (error instanceof CsvError) throw invalidFile(`Line ${line} has a quotation mark that is not closed.`);
    throw error;
  }
  return { rows, ignored: [...ignored] };
}
