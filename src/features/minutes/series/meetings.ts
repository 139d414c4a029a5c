import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { dayIn } from '../../../core/dates/index.ts';
import { foldText } from '../../../core/text.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { notes, revisions } from '../schema.ts';
import { readableBy } from '../store/access.ts';
import { type Note, SUMMARY } from '../store/notes.ts';

/** A series is the meetings that a person can read and that carry the same name, in any case. */

export interface SeriesMeeting extends Note {
  /** Of its latest minutes. */
  actions: SavedAction[];
  /** When its minutes were first approved. */
  approvedAt: Date | null;
}

/** Each spelling, the most recently used first. */
export async function seriesNames({ db, user }: Context): Promise<string[]> {
  const rows = await db
    .select({ name: sql<string>`${notes.series}` })
    .from(notes)
    .where(and(readableBy(user.id, 'minutes'), isNotNull(notes.series)))
    .groupBy(notes.series)
    .orderBy(sql`max(${notes.createdAt}) desc`);
  return rows.map(({ name }) => name);
}

export const dayOf = ({ user }: Context, { date, createdAt }: Note): string => date ?? dayIn(createdAt, user.timeZone);

/** In the order in which they were held. */
export async function meetingsOf(ctx: Context, series: string): Promise<SeriesMeeting[]> {
  const spellings = (await seriesNames(ctx)).filter((name) => foldText(name) === foldText(series));
  const approvedAt = sql<Date | null>`(
    select first.created_at from ${revisions} first where first.note_id = ${notes.id} and first.revision = 1)`;
  const rows = await ctx.db
    .select({ ...SUMMARY, actions: revisions.actions, approvedAt: approvedAt.mapWith(revisions.createdAt) })
    .from(notes)
    .leftJoin(revisions, and(eq(revisions.noteId, notes.id), eq(revisions.revision, notes.revision)))
    .where(and(readableBy(ctx.user.id, 'minutes'), inArray(notes.series, spellings)))
    .orderBy(notes.createdAt, notes.id);
  return rows
    .map((row) => ({ row: { ...row, actions: row.actions ?? [] }, day: dayOf(ctx, row) }))
    .sort((a, b) => a.day.localeCompare(b.day))
    .map(({ row }) => row);
}

/** The meetings of a note's series up to and including itself. */
export async function meetingsThrough(ctx: Context, note: Note): Promise<SeriesMeeting[]> {
  const all = note.series ? await meetingsOf(ctx, note.series) : [];
  return all.slice(0, all.findIndex(({ id }) => id === note.id) + 1);
}
