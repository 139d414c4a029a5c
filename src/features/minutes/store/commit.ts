import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { emit } from '../../../core/events.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { inTransaction } from '../../../core/services.ts';
import { describeAction, readAlike } from '../follow-through/describe.ts';
import { absolute, MINUTES_URI, meetingPath, NOTES_URI } from '../links.ts';
import { notes, previews, revisions } from '../schema.ts';
import { indexAfterCommit } from '../search/indexing.ts';
import { lockNote } from './notes.ts';
import { learnSpellings } from './preferences.ts';
import { copiesOf, type Preview, requirePreview } from './previews.ts';
import { findRevision, type Revision } from './revisions.ts';

interface Saved {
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
    const note = await lockNote(ctx, noteId);
    const preview = await requirePreview(ctx, id);
    if (preview.savedRevision !== null) return { revision: preview.savedRevision, alreadySaved: true };
    refuseStale(preview, note.revision);

    const { userId, title, markdown, actions, warningCount, quotes, template, spellings } = preview;
    const before = await findRevision(ctx, note);
    // The same text can be read as other action items than it once was, and the person approved those.
    const unchanged = before?.markdown === markdown && readAlike(before.actions, actions);
    const revision = unchanged ? note.revision : note.revision + 1;
    await ctx.db.update(previews).set({ savedRevision: revision }).where(copiesOf(preview));
    // A term that the person has since taken out of the glossary must not come back with each revision.
    await learnSpellings(
      ctx,
      spellings.filter(({ term }) => !before?.markdown.includes(term)),
    );
    if (unchanged) {
      const latest = and(eq(revisions.noteId, noteId), eq(revisions.revision, revision));
      await ctx.db.update(revisions).set({ quotes }).where(latest);
      return { revision, alreadySaved: true };
    }

    const content = { title, markdown, actions, warningCount, quotes, template };
    await ctx.db
      .insert(revisions)
      .values({ ...content, userId, noteId, revision, approval, createdAt: ctx.clock.now() });
    await ctx.db.update(notes).set({ revision }).where(eq(notes.id, noteId));
    await indexAfterCommit(ctx, noteId);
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
