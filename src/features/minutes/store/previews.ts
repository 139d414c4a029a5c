import { and, desc, eq, gt, isNull, lt, notInArray, type SQL } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import type { Services } from '../../../core/services.ts';
import { DAY, secondsFromNow } from '../../../platform/clock.ts';
import { hashToken, randomToken } from '../../../platform/secrets.ts';
import { PREVIEW_DAYS } from '../limits.ts';
import { notes, previews } from '../schema.ts';
import { changeableBy } from './access.ts';
import { shortId } from './ids.ts';

export type Preview = typeof previews.$inferSelect;
type NewPreview = Pick<Preview, 'noteId' | 'title' | 'markdown' | 'actions' | 'warningCount' | 'replacesRevision'>;

const KEPT_PER_NOTE = 20;
const oldest = ({ clock }: Services): Date => secondsFromNow(clock, -PREVIEW_DAYS * DAY);
const ownAndLive = (ctx: Context): SQL | undefined =>
  and(eq(previews.userId, ctx.user.id), gt(previews.createdAt, oldest(ctx)));

export async function createPreview(ctx: Context, draft: NewPreview): Promise<{ preview: Preview; token: string }> {
  const token = randomToken();
  const preview = {
    quotes: [],
    spellings: [],
    template: null,
    position: 0,
    ...draft,
    id: shortId('p'),
    userId: ctx.user.id,
    tokenHash: hashToken(token),
    savedRevision: null,
    createdAt: ctx.clock.now(),
  };
  await ctx.db.insert(previews).values(preview);
  const unsaved = and(eq(previews.noteId, draft.noteId), isNull(previews.savedRevision));
  const kept = ctx.db
    .select({ id: previews.id })
    .from(previews)
    .where(unsaved)
    .orderBy(desc(previews.createdAt))
    .limit(KEPT_PER_NOTE);
  await ctx.db.delete(previews).where(and(unsaved, notInArray(previews.id, kept)));
  return { preview, token };
}

export async function findPreviewByToken(ctx: Context, token: string): Promise<Preview | undefined> {
  return (
    await ctx.db
      .select()
      .from(previews)
      .where(and(ownAndLive(ctx), eq(previews.tokenHash, hashToken(token))))
  )[0];
}

export async function requirePreview(ctx: Context, id: string): Promise<Preview> {
  const [preview] = await ctx.db
    .select()
    .from(previews)
    .where(and(ownAndLive(ctx), eq(previews.id, id)));
  if (preview) return preview;
  throw new AppError('preview_not_found', `There is no such preview. A draft is kept for ${PREVIEW_DAYS} days.`, {
    fix: 'Preview it again.',
  });
}

/** Of each note, the latest draft that could still be saved. */
export function waitingPreviews(
  ctx: Context,
): Promise<Pick<Preview, 'id' | 'noteId' | 'title' | 'warningCount' | 'createdAt'>[]> {
  const { id, noteId, title, warningCount, createdAt } = previews;
  return ctx.db
    .selectDistinctOn([noteId], { id, noteId, title, warningCount, createdAt })
    .from(previews)
    .innerJoin(
      notes,
      and(changeableBy(ctx.user.id), eq(notes.id, noteId), eq(notes.revision, previews.replacesRevision)),
    )
    .where(and(ownAndLive(ctx), isNull(previews.savedRevision)))
    .orderBy(noteId, desc(createdAt));
}

/** Drops a note's unsaved drafts, and with them their tokens. */
export async function discardPreviews(ctx: Context, noteId: string): Promise<void> {
  await ctx.db
    .delete(previews)
    .where(and(eq(previews.userId, ctx.user.id), eq(previews.noteId, noteId), isNull(previews.savedRevision)));
}

export async function deleteOldPreviews(services: Services): Promise<void> {
  await services.db.delete(previews).where(lt(previews.createdAt, oldest(services)));
}
