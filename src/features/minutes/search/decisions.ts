import { and, eq, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { cursorTime, defineCursor } from '../../../core/cursor.ts';
import { defineOperation } from '../../../core/operation.ts';
import { subjectOf } from '../../../core/search/question.ts';
import { searchTerms } from '../../../core/search/terms.ts';
import { notes, revisions } from '../schema.ts';
import { readableBy } from '../store/access.ts';
import { indexReadable } from './indexing.ts';
import { amongMatches, holdsAll, LATEST_FIRST, MEETING_DAY } from './matching.ts';
import { passages } from './schema.ts';

const decision = z.object({ text: z.string(), lines: z.array(z.number()) });
const decidingMeeting = z.object({
  note_id: z.string(),
  title: z.string(),
  date: z.string(),
  series: z.string().nullable(),
  has_transcript: z.boolean(),
  decisions: z.array(decision),
});
export type Decision = z.output<typeof decision>;
type DecidingMeeting = z.output<typeof decidingMeeting>;

const MEETINGS_PER_PAGE = 25;
const place = defineCursor({ date: z.iso.date(), createdAt: cursorTime, note_id: z.string().regex(/^\w+$/) });

/** The latest meetings whose approved minutes have a decision with every term, each with those decisions. */
export async function findDecisions(
  ctx: Context,
  terms: string[],
  limit: number,
  where?: SQL,
): Promise<(DecidingMeeting & { createdAt: Date })[]> {
  await indexReadable(ctx);
  const matching = and(eq(passages.noteId, notes.id), eq(passages.source, 'decisions'), holdsAll(terms));
  const found = await ctx.db
    .select({
      note_id: notes.id,
      title: revisions.title,
      date: MEETING_DAY,
      createdAt: notes.createdAt,
      series: notes.series,
      has_transcript: sql<boolean>`${readableBy(ctx.user.id, 'transcript')}`,
      decisions: sql<
        Decision[]
      >`(select json_agg(${passages.shown} -> 0 order by position) from ${passages} where ${matching})`,
    })
    .from(notes)
    .innerJoin(revisions, and(eq(revisions.noteId, notes.id), eq(revisions.revision, notes.revision)))
    .where(amongMatches(ctx, 'decisions', terms, { where, order: LATEST_FIRST, limit }))
    .orderBy(...LATEST_FIRST);
  // Which lines back a decision is learnt from the transcript.
  for (const { has_transcript, decisions } of found) if (!has_transcript) for (const each of decisions) each.lines = [];
  return found;
}

export const listDecisions = defineOperation({
  name: 'list_decisions',
  title: 'List decisions',
  description: 'The decisions of approved minutes, by meeting, the latest first.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ query: z.string().max(200).default(''), cursor: z.string().optional() }),
  output: z.object({ meetings: z.array(decidingMeeting), next_cursor: z.string().nullable() }),
  async run({ query, cursor }, ctx) {
    const after = cursor ? place.read(cursor) : undefined;
    const earlier =
      after &&
      sql`(${MEETING_DAY}, ${notes.createdAt}, ${notes.id}) < (${after.date}, ${after.createdAt.toISOString()}::timestamptz, ${after.note_id})`;
    const terms = searchTerms(subjectOf(query));
    const found = await findDecisions(ctx, terms, MEETINGS_PER_PAGE + 1, earlier);
    const last = found.length > MEETINGS_PER_PAGE ? found[MEETINGS_PER_PAGE - 1] : undefined;
    return { meetings: found.slice(0, MEETINGS_PER_PAGE), next_cursor: last ? place.write(last) : null };
  },
});
