import { asc, eq } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { describeAction } from './follow-through/describe.ts';
import { notes, previews, revisions } from './schema.ts';
import { readPreferences } from './store/preferences.ts';

export async function exportMeetings(ctx: Context): Promise<unknown> {
  const { db, user } = ctx;
  const { id, title, date, text, fileName, original, createdAt } = notes;
  const stored = await db
    .select({ id, title, date, text, fileName, original, createdAt })
    .from(notes)
    .where(eq(notes.userId, user.id))
    .orderBy(asc(createdAt));
  const saved = await db
    .select()
    .from(revisions)
    .where(eq(revisions.userId, user.id))
    .orderBy(asc(revisions.noteId), asc(revisions.revision));
  const drafts = await db.select().from(previews).where(eq(previews.userId, user.id));
  const { template, ownTemplate, approveOnPage } = await readPreferences(ctx);
  return {
    template: ownTemplate ? template : null,
    approve_on_page: approveOnPage,
    notes: stored.map((note) => ({
      note_id: note.id,
      title: note.title,
      date: note.date,
      added_at: note.createdAt.toISOString(),
      text: note.text,
      file_name: note.fileName,
      file_base64: note.original && Buffer.from(note.original).toString('base64'),
    })),
    minutes: saved.map((minutes) => ({
      note_id: minutes.noteId,
      revision: minutes.revision,
      saved_at: minutes.createdAt.toISOString(),
      approval: minutes.approval,
      markdown: minutes.markdown,
      action_items: minutes.actions.map(describeAction),
    })),
    drafts: drafts
      .filter((draft) => draft.savedRevision === null)
      .map((draft) => ({ note_id: draft.noteId, markdown: draft.markdown })),
  };
}
