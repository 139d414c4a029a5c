import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { lazyRows } from '../../core/export.ts';
import { ownRows } from '../../core/schema.ts';
import { describeAction } from './follow-through/describe.ts';
import { HANDOFF_KEY } from './follow-through/handoffs.ts';
import { exportTies } from './people/ties.ts';
import { handoffs, noteFiles, notes, previews, revisions } from './schema.ts';
import { shares } from './sharing/schema.ts';
import { listShares } from './sharing/view-sharing.ts';
import { ownedBy } from './store/access.ts';
import { dismissedKeys } from './store/dismissals.ts';
import { readPreferences } from './store/preferences.ts';

export async function exportMeetings(ctx: Context): Promise<unknown> {
  const { db, user } = ctx;
  const { template, ownTemplate, approveOnPage, glossary } = await readPreferences(ctx);
  return {
    template: ownTemplate ? template : null,
    approve_on_page: approveOnPage,
    glossary,
    shares: await listShares(ctx, ownRows(shares, user.id)),
    who_is_who: await exportTies(ctx),
    notes: lazyRows(
      db,
      notes,
      { where: ownedBy(user.id), orderBy: [notes.createdAt, notes.id], perRead: 1 },
      async (note) => {
        const files = await db
          .select()
          .from(noteFiles)
          .where(eq(noteFiles.noteId, note.id))
          .orderBy(noteFiles.position);
        const [first, ...more] = files.map(({ text, fileName, original }) => ({
          text,
          file_name: fileName,
          file_base64: original && Buffer.from(original).toString('base64'),
        }));
        return {
          note_id: note.id,
          title: note.title,
          date: note.date,
          series: note.series,
          speakers: Object.fromEntries(note.speakerNames),
          added_at: note.createdAt.toISOString(),
          deleted_at: note.deletedAt?.toISOString() ?? null,
          ...first,
          more_files: more,
          dismissed_warnings: await dismissedKeys(ctx, note),
        };
      },
    ),
    minutes: lazyRows(
      db,
      revisions,
      { where: ownRows(revisions, user.id), orderBy: [revisions.noteId, revisions.revision], perRead: 10 },
      (minutes) => ({
        note_id: minutes.noteId,
        revision: minutes.revision,
        saved_at: minutes.createdAt.toISOString(),
        approval: minutes.approval,
        markdown: minutes.markdown,
        quotes: minutes.quotes,
        action_items: minutes.actions.map(describeAction),
      }),
    ),
    sent_action_items: lazyRows(
      db,
      handoffs,
      { where: ownRows(handoffs, user.id), orderBy: HANDOFF_KEY },
      ({ noteId, revision, sent, target, holder, googleListId, googleTaskId }) => ({
        note_id: noteId,
        revision,
        ...describeAction(sent),
        sent_to: target,
        given_to: holder?.owner ?? null,
        assigned: Boolean(holder?.assigneeId),
        google_list_id: googleListId,
        google_task_id: googleTaskId,
      }),
    ),
    drafts: lazyRows(
      db,
      previews,
      {
        where: and(ownRows(previews, user.id), isNull(previews.savedRevision)),
        orderBy: [previews.createdAt, previews.id],
        perRead: 10,
      },
      (draft) => ({ note_id: draft.noteId, markdown: draft.markdown, quotes: draft.quotes }),
    ),
  };
}
