import { matchesTerms } from '../../../core/search/terms.ts';
import { citationsIn } from '../grounding/draft/citations.ts';
import { type Transcript, toClock } from '../transcript/index.ts';

/** A source line with words in it. Cue numbers, timings and blank lines have no row, so line numbers may skip. */
interface Row {
  line: number;
  time: string | null;
  speaker: string | null;
  text: string;
  /** The line is cited, but is not read as part of the meeting. */
  aside?: boolean;
}

export interface RowQuery {
  /** Where an earlier page ended. */
  offset?: number;
  fromLine?: number;
  terms?: string[];
  maxRows?: number;
  maxCharacters: number;
  /** Minutes whose cited lines are shown even if the reader has since learnt to leave them out. */
  citedIn?: string;
}

export interface RowPage {
  rows: Row[];
  nextOffset: number | null;
}

/** A transcript pasted as one endless line still has to come in pages. */
const PIECE = /.{1,2000}(?:\s|$)|.{1,2000}/gsu;
const cache = new WeakMap<Transcript, Row[]>();

function rowsOf(transcript: Transcript): Row[] {
  const rows =
    cache.get(transcript) ??
    transcript.turns
      .flatMap(({ parts, speaker, time }) =>
        parts.flatMap((part, at) =>
          (part.text.length > 2000 ? (part.text.match(PIECE) ?? []) : [part.text]).map((text) => ({
            line: part.line,
            time: at === 0 && time !== null ? toClock(time) : null,
            speaker,
            text,
          })),
        ),
      )
      .sort((a, b) => a.line - b.line);
  cache.set(transcript, rows);
  return rows;
}

function withCited(transcript: Transcript, minutes: string): Row[] {
  const rows = rowsOf(transcript);
  const shown = new Set(rows.map((row) => row.line));
  const cited = new Set(citationsIn(minutes).flatMap(({ from, to }) => [from, to]));
  const asides = [...cited].flatMap((line): Row[] => {
    const text = shown.has(line) ? undefined : transcript.lines[line - 1]?.trim().slice(0, 2000);
    return text ? [{ line, time: null, speaker: null, text, aside: true }] : [];
  });
  return [...rows, ...asides].sort((a, b) => a.line - b.line);
}

export function pageOfRows(transcript: Transcript, query: RowQuery): RowPage {
  const { offset = 0, fromLine = 1, terms = [], maxRows = Number.POSITIVE_INFINITY, maxCharacters } = query;
  const all = query.citedIn ? withCited(transcript, query.citedIn) : rowsOf(transcript);
  const rows: Row[] = [];
  let characters = 0;
  for (let at = offset; at < all.length; at++) {
    const row = all[at] as Row;
    if (row.line < fromLine || (terms.length > 0 && !matchesTerms(`${row.speaker ?? ''} ${row.text}`, terms))) continue;
    if (rows.length >= maxRows || characters >= maxCharacters) return { rows, nextOffset: at };
    rows.push(row);
    characters += row.text.length + (row.speaker?.length ?? 0) + 16;
  }
  return { rows, nextOffset: null };
}

export interface LinePage extends Pick<RowPage, 'nextOffset'> {
  lines: string;
}

export function pageOfLines(transcript: Transcript, query: RowQuery): LinePage {
  const { rows, nextOffset } = pageOfRows(transcript, query);
  const lines = rows.map(
    ({ line, time, speaker, text }) => `L${line} ${time ? `[${time}] ` : ''}${speaker ? `${speaker}: ` : ''}${text}`,
  );
  return { lines: lines.join('\n'), nextOffset };
}
