import { CsvError, type Options, parse } from 'csv-parse/sync';
import { findColumns, invalidFile, MOST_VALUES, refuseTooMany, type TaskRecord, type TaskTable } from './records.ts';
import { isTodoist, TODOIST_COLUMNS, TODOIST_TRIVIA } from './todoist.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a title, a note or empty rows may push the header. */
const HEADER_WITHIN_LINES = 30;
const LONGEST_HEADER = 20_000;
const OPTIONS: Options = { relax_column_count: true, relax_quotes: true, ltrim: true, record_delimiter: '\n' };

interface Header {
  delimiter: string;
  index: number;
  names: string[];
}

/** The header is the early line that, with some delimiter, names a title column and the most other fields. */
function findHeader(lines: string[]): Header {
  let best: Header | undefined;
  let mostFields = 0;
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    if (line.length > LONGEST_HEADER) continue;
    for (const delimiter of DELIMITERS) {
      const names = line.split(delimiter).map((name) => name.trim().replace(/^"|"$/g, ''));
      const columns = findColumns(names);
      if (!columns.has('title') || columns.size <= mostFields) continue;
      best = {
        delimiter,
        index,
        names: parse(line, { ...OPTIONS, delimiter, skip_records_with_error: true })[0] ?? names,
      };
      mostFields = columns.size;
    }
  }
  if (best) return best;
  throw invalidFile(
    'The file has no header row with a title column.',
    'Add a first row that names the columns, such as: title,due,priority,status.',
  );
}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell as a formula. */
const cellText = (cell = ''): string => cell.replace(/^'(?='*[=+\-@\t\r＝＋－＠])/, '').trim();

function refuseTooManyCells(text: string): void {
  const separator = /[,;\t|\n]/g;
  for (let cells = 0; separator.test(text); cells++) {
    if (cells > MOST_VALUES) throw invalidFile(`The file holds more than ${MOST_VALUES} cells.`, 'Split it.');
  }
}

export function readCsv(text: string): TaskTable {
  refuseTooManyCells(text);
  const lines = text.split('\n');
  const { delimiter, index, names } = findHeader(lines);
  const lowerCase = names.map((name) => name.trim().toLowerCase());
  const todoist = isTodoist(lowerCase);
  const columns = todoist
    ? TODOIST_COLUMNS.map((name) => [name, lowerCase.indexOf(name)] as const)
    : [...findColumns(names)];
  const records: TaskRecord[] = [];
  const unused = [...names.entries()].filter(
    ([at, name]) => columns.every(([, used]) => used !== at) && !(todoist && TODOIST_TRIVIA.test(name)),
  );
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
    refuseTooMany(records.length + 1);
    records.push({
      line: () => start,
      values: Object.fromEntries(columns.map(([field, at]) => [field, cellText(cells[at])])),
    });
    return null;
  }

  try {
    parse(lines.slice(index + 1).join('\n'), { ...OPTIONS, delimiter, on_record: take });
  } catch (error) {
    if (error instanceof CsvError) throw invalidFile(`Line ${line} has a quotation mark that is not closed.`);
    throw error;
  }
  return todoist ? { records: [], todoistRows: records, ignored } : { records, ignored };
}
