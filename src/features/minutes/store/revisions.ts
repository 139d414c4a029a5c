import { and, asc, eq } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import { revisions } from '../schema.ts';
import { type Note, noteNotFound } from './notes.ts';

export type Revision = typeof revisions.$inferSelect;

export async function findRevision(ctx: Context, note: Note, revision = note.revision): Promise<Revision | undefined> {
  // What the author has taken out since is not shared.
  const oldest = note.userId === ctx.user.id ? 1 : note.revision;
  if (revision < oldest || revision > note.revision) return undefined;
  return (
    await ctx.db
      .select()
      .from(revisions)
      .where(and(eq(revisions.noteId, note.id), eq(revisions.revision, revision)))
  )[0];
}

export async function requireRevision(ctx: Context, note: Note, revision?: number): Promise<Revision> {
  const found = await findRevision(ctx, note, revision);
  if (found) return found;
  // Revisions go only with their note.
  if (note.revision > 0 && (revision ?? note.revision) === note.revision) throw await noteNotFound(ctx);
  if (note.revision === 0) {
    throw new AppError('minutes_not_found', 'No minutes have been saved for this note.', {
      fix: {
        page: 'Write and approve them first.',
        tool: 'Draft them with get_minutes_prompt, then preview and save.',
      },
    });
  }
  if (note.userId !== ctx.user.id) throw new AppError('revision_not_found', 'Only the latest revision is shared.');
  throw new AppError('revision_not_found', `There is no revision ${revision}.`, {
    fix: { tool: 'Leave it out for the latest.', page: 'Open the meeting for the latest.' },
    choices: Array.from({ length: note.revision }, (_, at) => String(at + 1)).slice(-20),
  });
}

/** Oldest first, without the text. */
export function revisionHistory(
  ctx: Context,
  note: Note,
): Promise<Pick<Revision, 'revision' | 'createdAt' | 'approval' | 'actions'>[]> {
  const { revision, createdAt, approval, actions } = revisions;
  return ctx.db
    .select({ revision, createdAt, approval, actions })
    .from(revisions)
    .where(and(eq(revisions.noteId, note.id), ownRows(revisions, ctx.user.id)))
    .orderBy(asc(revision));
}
