import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { bestLines, signsOf } from '../../../core/search/lines.ts';
import { columnHolds, searchTerms } from '../../../core/search/terms.ts';
import { clip } from '../../../core/text.ts';
import { absolute, meetingPath } from '../links.ts';
import { notes, revisions } from '../schema.ts';
import { type Decision, findDecisions } from './decisions.ts';
import { amongMatches, LATEST_FIRST, MEETING_DAY } from './matching.ts';
import { passages, type ShownLine, type Source } from './schema.ts';

interface Result {
  id: string;
  title: string;
  url: string;
  date: string;
  lines: string[];
}

interface Match {
  id: string;
  title: string;
  minutesTitle: string | null;
  date: string;
  /** Of the minutes and of the transcript, the passages that hold the most of the query. */
  minutes: ShownLine[][];
  transcript: ShownLine[][];
}

const MOST_PASSAGES = 2;
/** Each costs a reading of every passage of every result. */
const WEIGHED_TERMS = 4;
const MOST_DECISIONS = 5;
const LONGEST_DECISION = 500;

function bestPassages(source: Source, terms: string[]): SQL<ShownLine[][]> {
  const longest = terms.toSorted((a, b) => b.length - a.length).slice(0, WEIGHED_TERMS);
  const weights = signsOf(terms.filter((term) => longest.includes(term))).map(
    (sign) => sql` + ${columnHolds(passages.search, sign)}::int * ${sign.length}::int`,
  );
  return sql`(
    select coalesce(json_agg(shown order by position), '[]') from (
      select ${passages.shown} as shown, position, 0${sql.join(weights)} as weight from ${passages}
      where ${and(eq(passages.noteId, notes.id), eq(passages.source, source))} order by weight desc, position limit ${MOST_PASSAGES}
    ) as best where weight > 0)`;
}

function findMatches(ctx: Context, reach: 'minutes' | 'whole', terms: string[], limit: number): Promise<Match[]> {
  return ctx.db
    .select({
      id: notes.id,
      title: notes.title,
      minutesTitle: revisions.title,
      date: MEETING_DAY,
      minutes: bestPassages('minutes', terms),
      transcript: reach === 'whole' ? bestPassages('transcript', terms) : sql<ShownLine[][]>`'[]'::json`,
    })
    .from(notes)
    .leftJoin(revisions, and(eq(revisions.noteId, notes.id), eq(revisions.revision, notes.revision)))
    .where(amongMatches(ctx, reach, terms, { order: LATEST_FIRST, limit }))
    .orderBy(...LATEST_FIRST);
}

const decisionLine = ({ text, lines }: Decision): string =>
  `Decision: ${clip(text, LONGEST_DECISION)}${lines.length > 0 ? ` [L${lines.join(', L')}]` : ''}`;

const spokenLine = ({ text, speaker }: ShownLine): string => `${speaker ? `${speaker}: ` : ''}${text.trim()}`;

function matchingLines(found: ShownLine[][], terms: string[]): string[] {
  return bestLines(found.flat(), terms, spokenLine).map(
    (line) => `${line.lines ? `L${line.lines[0]}` : 'Minutes:'} ${spokenLine(line)}`,
  );
}

/** For `search`: minutes with a matching decision, then other minutes, then notes, each with the latest meeting first. */
export async function searchMeetings(ctx: Context, query: string, limit: number): Promise<Result[]> {
  const terms = searchTerms(query);
  const results = new Map<string, Result>();
  const add = (kind: string, noteId: string, title: string, date: string, lines: string[]): void => {
    const id = `${kind}:${noteId}`;
    if (!results.has(id)) results.set(id, { id, title, url: absolute(ctx, meetingPath(noteId)), date, lines });
  };
  for (const { note_id, title, date, decisions } of await findDecisions(ctx, terms, limit))
    add('minutes', note_id, title, date, decisions.slice(0, MOST_DECISIONS).map(decisionLine));
  for (const { id, minutesTitle, date, minutes } of results.size < limit
    ? await findMatches(ctx, 'minutes', terms, limit)
    : [])
    add('minutes', id, minutesTitle ?? '', date, matchingLines(minutes, terms));
  for (const { id, title, date, minutes, transcript } of results.size < limit
    ? await findMatches(ctx, 'whole', terms, limit)
    : []) {
    if (!results.has(`minutes:${id}`)) add('note', id, title, date, matchingLines([...transcript, ...minutes], terms));
    else if (transcript.length > 0) add('note', id, title, date, matchingLines(transcript, terms));
  }
  return [...results.values()].slice(0, limit);
}
