/**
 * Scores the grounding checker beside literal matching, and times it.
 *
 *   npm run bench -- grounding [rows.jsonl]
 *
 * Each row has `source`, `claim`, `label` (supported or unsupported), `kind` and `origin`.
 */
import { readFileSync } from 'node:fs';
import { checkGrounding, prepareGrounding } from '../src/features/minutes/grounding/index.ts';
import { readTranscript } from '../src/features/minutes/transcript/index.ts';
import { longMeeting } from '../test/grounding/long-meeting.ts';
import { median } from './median.ts';

interface Row {
  source: string;
  claim: string;
  label: string;
  kind: string;
  origin: string;
}
type Checker = (row: Row) => boolean;

const ROUNDS = 7;
const CHECKERS: Record<string, Checker> = {
  minutehand: ({ source, claim }) => checkGrounding(readTranscript(source), claim).warnings.length > 0,
  // Every run of digits and every capitalised Latin word must occur in the source.
  literal: ({ source, claim }) => (claim.match(/\d+|\b[A-Z][A-Za-z]*/g) ?? []).some((token) => !source.includes(token)),
};

function score(rows: Row[], flags: Checker): Record<string, string> {
  const flagged = new Set(rows.filter(flags));
  const rate = (some: Row[]): number => some.filter((row) => flagged.has(row)).length / some.length;
  const cell = (some: Row[]): string =>
    some.length === 0
      ? '-'
      : `${Math.round(rate(some) * some.length)}/${some.length} (${Math.round(rate(some) * 100)}%)`;
  const supported = rows.filter(({ label }) => label === 'supported');
  const unsupported = rows.filter(({ label }) => label !== 'supported');
  const kinds = [...new Set(unsupported.map(({ kind }) => kind))].sort();
  return {
    'balanced accuracy': `${(50 * (1 - rate(supported) + rate(unsupported))).toFixed(1)}%`,
    'false alarms': cell(supported),
    'caught, all': cell(unsupported),
    'caught, absent name, number or date': cell(unsupported.filter(({ kind }) => /^(name|number|date)$/.test(kind))),
    ...Object.fromEntries(
      kinds.map((kind) => [`caught, ${kind}`, cell(unsupported.filter((row) => row.kind === kind))]),
    ),
  };
}

function printScores(title: string, rows: Row[]): void {
  if (rows.length === 0) return;
  const table: Record<string, Record<string, string>> = {};
  for (const [name, checker] of Object.entries(CHECKERS)) {
    for (const [measure, value] of Object.entries(score(rows, checker)))
      table[measure] = { ...table[measure], [name]: value };
  }
  console.log(`\n${title}: ${rows.length} rows`);
  console.table(table);
}

/** CPU time, since a busy machine delays long work more than short. */
function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function printTimes(): void {
  const sizes = [
    { hours: 2, claims: 50 },
    { hours: 20, claims: 50 },
    { hours: 20, claims: 500 },
  ].map((size) => ({ ...size, ...longMeeting(size.hours, size.claims), fresh: [] as number[], again: [] as number[] }));
  const [small] = sizes;
  const added = readTranscript(small?.note ?? '');
  const adding = milliseconds(() => prepareGrounding(added));
  const first = milliseconds(() => checkGrounding(added, small?.draft ?? ''));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { note, draft, fresh, again } of sizes) {
      let transcript = readTranscript('');
      fresh.push(
        milliseconds(() => {
          transcript = readTranscript(note);
          checkGrounding(transcript, draft);
        }),
      );
      again.push(milliseconds(() => checkGrounding(transcript, draft)));
    }
  }
  console.log(
    `\nCPU time, median of ${ROUNDS} alternating rounds. The process's first note took ${Math.round(adding)} ms to index, and its first check ${Math.round(first)} ms.`,
  );
  console.table(
    sizes.map(({ hours, claims, note, fresh, again }) => ({
      hours,
      words: note.split(/\s+/).length,
      claims,
      'new note, ms': Math.round(median(fresh)),
      'same note again, ms': Math.round(median(again)),
      'same note, ratio': Number((median(again) / median(small?.again ?? [])).toFixed(1)),
      'new note, ratio': Number((median(fresh) / median(small?.fresh ?? [])).toFixed(1)),
    })),
  );
}

printTimes();
const [path] = process.argv.slice(2);
if (path) {
  const rows: Row[] = readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  printScores(
    'Real meetings',
    rows.filter(({ origin }) => origin !== 'synthetic'),
  );
  printScores(
    'Synthetic meetings',
    rows.filter(({ origin }) => origin === 'synthetic'),
  );
} else console.log('\nGive the path of a file of labelled rows to score the checker as well.');
