import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { lazyRows } from '../../core/export.ts';
import { describeAction } from './follow-through/describe.ts';
import { notes, previews, revisions } from './schema.ts';
import { readPreferences } from './store/preferences.ts';

export async function exportMeetings(ctx: Context): Promise<unknown> {
  const { db, user } = ctx;
  const { template, ownTemplate, approveOnPage } = await readPreferences(ctx);
  return {
    template: ownTemplate ? template : null,
    approve_on_page: approveOnPage,
    notes: lazyRows(
      db,
      notes,
      { where: eq(notes.userId, user.id), orderBy: [notes.createdAt, notes.id], perRead: 1 },
      (note) => ({
        note_id: note.id,
        title: note.title,
        date: note.date,
        added_at: note.createdAt.toISOString(),
        text: note.text,
        file_name: note.fileName,
        file_base64: note.original && Buffer.from(note.original).toString('base64'),
      }),
    ),
    minutes: lazyRows(
      db,
      revisions,
      { where: eq(revisions.userId, user.id), orderBy: [revisions.noteId, revisions.revision], perRead: 10 },
      (minutes) => ({
        note_id: minutes.noteId,
        revision: minutes.revision,
        saved_at: minutes.createdAt.toISOString(),
        approval: minutes.approval,
        markdown: minutes.markdown,
        action_items: minutes.actions.map(describeAction),
      }),
    ),
    drafts: lazyRows(
      db,
      previews,
      { where: and(eq(previews.userId, user.id), isNull(previews.savedRevision)), orderBy: [previews.id], perRead: 10 },
      (draft) => ({ note_id: draft.noteId, markdown: draft.markdown }),
    ),
  };
}
