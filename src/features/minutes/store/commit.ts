import { eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { emit } from '../../../core/events.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { inTransaction } from '../../../core/services.ts';
import { foldText } from '../../../core/text.ts';
import { describeAction } from '../follow-through/describe.ts';
import { absolute, MINUTES_URI, meetingPath, NOTES_URI } from '../links.ts';
import { notes, previews, revisions } from '../schema.ts';
import { ownNote, requireNote } from './notes.ts';
import { type Preview, requirePreview } from './previews.ts';
import { findRevision, type Revision } from './revisions.ts';

export interface Saved {
  revision: number;
  alreadySaved: boolean;
}

export function refuseStale(preview: Preview, currentRevision: number): void {
  if (preview.replacesRevision === currentRevision) return;
  throw new AppError('revision_conflict', `Revision ${currentRevision} was saved after this draft was previewed.`, {
    fix: 'Preview the draft again to see how it differs from that one.',
  });
}

/** Saves a previewed draft, once. The caller has made sure that the person approved it. */
export function commitPreview(outer: Context, { id, noteId }: Preview, approval: Revision['approval']): Promise<Saved> {
  return inTransaction(outer, async (ctx) => {
    // Saves of one note take turns, and each sees what the one before it did.
    await ctx.db.select({ id: notes.id }).from(notes).where(ownNote(ctx, noteId)).for('no key update');
    const note = await requireNote(ctx, noteId);
    const preview = await requirePreview(ctx, id);
    if (preview.savedRevision !== null) return { revision: preview.savedRevision, alreadySaved: true };
    refuseStale(preview, note.revision);

    const { userId, title, markdown, actions, warningCount } = preview;
    const unchanged = (await findRevision(ctx, note))?.markdown === markdown;
    const revision = unchanged ? note.revision : note.revision + 1;
    await ctx.db.update(previews).set({ savedRevision: revision }).where(eq(previews.id, id));
    if (unchanged) return { revision, alreadySaved: true };

    const content = { title, markdown, actions, warningCount, searchText: foldText(markdown) };
    await ctx.db
      .insert(revisions)
      .values({ ...content, userId, noteId, revision, approval, createdAt: ctx.clock.now() });
    await ctx.db.update(notes).set({ revision }).where(eq(notes.id, noteId));
    const url = absolute(ctx, meetingPath(noteId));
    const data = {
      note_id: noteId,
      title,
      date: note.date,
      revision,
      url,
      markdown,
      action_items: actions.map(describeAction),
    };
    await emit(ctx, { type: 'minutes.saved', userId, data });
    resourcesChanged(ctx, userId, NOTES_URI, MINUTES_URI, `${MINUTES_URI}/${noteId}`);
    return { revision, alreadySaved: false };
  });
}
