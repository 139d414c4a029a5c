import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import type { SavedAction } from '../draft/action-identity.ts';
import { resolveDue } from '../draft/due-dates.ts';
import { notes, previews, revisions } from '../schema.ts';
import { indexAfterCommit } from '../search/indexing.ts';
import { meetingChanged } from '../sharing/readers.ts';
import { type Note, ownNote, SUMMARY } from './notes.ts';
import { findRevision } from './revisions.ts';

interface Corrections {
  title?: string;
  date?: string;
  series?: string | null;
  /** New names by label. */
  renamed: Note['speakerNames'];
}

/** A deadline written as "Friday" was counted from the wrong day. */
async function recountDeadlines(ctx: Context, note: Note): Promise<void> {
  const recount = (actions: SavedAction[]): SavedAction[] =>
    actions.map((action) => ({ ...action, dueDate: resolveDue(action.due, note.date, ctx.user.timeZone) }));
  const latest = await findRevision(ctx, note);
  if (latest) {
    await ctx.db
      .update(revisions)
      .set({ actions: recount(latest.actions) })
      .where(and(eq(revisions.noteId, note.id), eq(revisions.revision, note.revision)));
  }
  const waiting = await ctx.db
    .select({ id: previews.id, actions: previews.actions })
    .from(previews)
    .where(and(eq(previews.noteId, note.id), isNull(previews.savedRevision)));
  for (const { id, actions } of waiting)
    await ctx.db
      .update(previews)
      .set({ actions: recount(actions) })
      .where(eq(previews.id, id));
}

/** Changes what is said about a meeting. Its files stay as they are. `before` comes from `lockNote`. */
export async function correctNote(ctx: Context, before: Note, corrections: Corrections): Promise<Note> {
  const { title = before.title, date = before.date, series = before.series, renamed } = corrections;
  const speakerNames = [...new Map([...before.speakerNames, ...renamed])].filter(([label, name]) => label !== name);
  const [note] = (await ctx.db
    .update(notes)
    .set({
      title,
      date,
      series,
      speakerNames,
      edition: before.edition + 1,
    })
    .where(ownNote(ctx, before.id))
    .returning(SUMMARY)) as [Note];
  if (date !== before.date) await recountDeadlines(ctx, note);
  await meetingChanged(ctx, ctx.user.id, note.id);
  await indexAfterCommit(ctx, note.id);
  return note;
}
