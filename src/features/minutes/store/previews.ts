import { and, desc, eq, gt, isNotNull, isNull, lt, notExists, notInArray, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { DAY, secondsFromNow } from '../../../platform/clock.ts';
import { hashToken, randomToken } from '../../../platform/secrets.ts';
import { PREVIEW_DAYS } from '../limits.ts';
import { notes, previews } from '../schema.ts';
import { changeableBy } from './access.ts';
import { shortId } from './ids.ts';
import { lockNote, type Note } from './notes.ts';

export type Preview = typeof previews.$inferSelect;
type NewPreview = Omit<Preview, 'id' | 'userId' | 'tokenHash' | 'savedRevision' | 'createdAt' | 'position'>;

const KEPT_PER_NOTE = 20;
const NEWEST_FIRST = [desc(previews.position), desc(previews.createdAt)];
const oldest = ({ clock }: Services): Date => secondsFromNow(clock, -PREVIEW_DAYS * DAY);
const ownAndLive = (ctx: Context): SQL | undefined =>
  and(ownRows(previews, ctx.user.id), gt(previews.createdAt, oldest(ctx)));
const unsavedOf = (noteId: string): SQL | undefined => and(eq(previews.noteId, noteId), isNull(previews.savedRevision));

/** A text that was previewed twice is one draft. */
export const copiesOf = ({ noteId, markdown }: Preview): SQL | undefined =>
  and(unsavedOf(noteId), eq(previews.markdown, markdown));

/** A draft waits until it, or a later one, is saved. */
function isWaiting(ctx: Context): SQL | undefined {
  const saved = alias(previews, 'saved');
  const isLater = sql`(${saved.position}, ${saved.createdAt}) > (${previews.position}, ${previews.createdAt})`;
  const laterSaved = ctx.db
    .select({ id: saved.id })
    .from(saved)
    .where(and(eq(saved.noteId, previews.noteId), isNotNull(saved.savedRevision), isLater));
  return and(ownAndLive(ctx), isNull(previews.savedRevision), notExists(laterSaved));
}

export function createPreview(outer: Context, draft: NewPreview): Promise<{ preview: Preview; token: string }> {
  return inTransaction(outer, async (ctx) => {
    await lockNote(ctx, draft.noteId);
    const token = randomToken();
    const [preview] = (await ctx.db
      .insert(previews)
      .values({
        ...draft,
        id: shortId('p'),
        userId: ctx.user.id,
        tokenHash: hashToken(token),
        position: sql`(select coalesce(max(position), 0) + 1 from ${previews} where note_id = ${draft.noteId})`,
        createdAt: ctx.clock.now(),
      })
      .returning()) as [Preview];
    const kept = ctx.db
      .select({ id: previews.id })
      .from(previews)
      .where(unsavedOf(draft.noteId))
      .orderBy(...NEWEST_FIRST)
      .limit(KEPT_PER_NOTE);
    await ctx.db.delete(previews).where(and(unsavedOf(draft.noteId), notInArray(previews.id, kept)));
    return { preview, token };
  });
}

async function findPreview(ctx: Context, which: SQL): Promise<Preview | undefined> {
  return (
    await ctx.db
      .select()
      .from(previews)
      .where(and(ownAndLive(ctx), which))
  )[0];
}

export const findPreviewByToken = (ctx: Context, token: string): Promise<Preview | undefined> =>
  findPreview(ctx, eq(previews.tokenHash, hashToken(token)));

export async function requirePreview(ctx: Context, id: string): Promise<Preview> {
  const preview = await findPreview(ctx, eq(previews.id, id));
  if (preview) return preview;
  throw new AppError('preview_not_found', `This draft was discarded, or is more than ${PREVIEW_DAYS} days old.`, {
    fix: { tool: 'Preview it again.', page: 'Drafts that still wait are listed under Meetings.' },
  });
}

/** Newest first. */
export async function waitingDrafts(ctx: Context, note: Pick<Note, 'id'>): Promise<Preview[]> {
  const all = await ctx.db
    .select()
    .from(previews)
    .where(and(eq(previews.noteId, note.id), isWaiting(ctx)))
    .orderBy(...NEWEST_FIRST);
  return all.filter(({ markdown }, index) => all.findIndex((other) => other.markdown === markdown) === index);
}

/** The newest of the waiting drafts, if it came after this one and has another text. */
export function newerThan(preview: Preview, [newest]: Preview[]): Preview | undefined {
  if (!newest || newest.markdown === preview.markdown) return undefined;
  return newest.position > preview.position || newest.createdAt > preview.createdAt ? newest : undefined;
}

/** Of each note, the newest draft that waits. */
export function waitingPreviews(
  ctx: Context,
): Promise<Pick<Preview, 'id' | 'noteId' | 'title' | 'warningCount' | 'createdAt'>[]> {
  const { id, noteId, title, warningCount, createdAt } = previews;
  return ctx.db
    .selectDistinctOn([noteId], { id, noteId, title, warningCount, createdAt })
    .from(previews)
    .innerJoin(notes, and(changeableBy(ctx.user.id), eq(notes.id, noteId)))
    .where(isWaiting(ctx))
    .orderBy(noteId, ...NEWEST_FIRST);
}

/** Drops one unsaved draft, and with it its token. Gives the revision that it is, if it has been saved instead. */
export function discardPreview(outer: Context, { id, noteId }: Preview): Promise<number | null> {
  return inTransaction(outer, async (ctx) => {
    await lockNote(ctx, noteId);
    const preview = await requirePreview(ctx, id);
    if (preview.savedRevision === null) await ctx.db.delete(previews).where(copiesOf(preview));
    return preview.savedRevision;
  });
}

export async function deleteOldPreviews(services: Services): Promise<void> {
  await services.db.delete(previews).where(lt(previews.createdAt, oldest(services)));
}
