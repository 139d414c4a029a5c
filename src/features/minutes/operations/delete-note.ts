import { z } from 'zod';
import { requireConfirmation } from '../../../core/confirm.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { UNDO_DAYS } from '../limits.ts';
import { deletedNotes, purge, setDeleted } from '../store/deleted.ts';
import { requireNote } from '../store/notes.ts';
import { atStage, guidance, noteId } from './shared.ts';

export const deleteNote = defineOperation({
  name: 'delete_note',
  title: 'Delete a note',
  description: `Delete a note and its minutes, or with undo bring them back within ${UNDO_DAYS} days. Their todos stay.`,
  scope: 'minutes:write',
  effect: 'destructive',
  idempotent: true,
  surfaces: EVERY_SURFACE,
  input: z.object({
    note_id: noteId,
    undo: z.boolean().optional(),
    confirm: z.boolean().optional().describe('The user agreed to delete its minutes'),
  }),
  output: z.object({
    deleted: z.string().optional(),
    restored: z.string().optional(),
    message: z.string(),
    ...guidance,
  }),
  async run({ note_id, undo, confirm }, ctx) {
    const [deleted] = await deletedNotes(ctx, note_id);
    const { id, title, ...note } = deleted ?? (await requireNote(ctx, note_id));
    if (undo) {
      await setDeleted(ctx, id, false);
      const message = deleted ? `Restored “${title}”.` : `“${title}” is not deleted.`;
      return { restored: id, message, ...atStage('DISCOVER', 'read_note: read it') };
    }
    if ('revision' in note && note.revision > 0) {
      const question = `Delete "${title}" and its saved minutes? This can be undone for ${UNDO_DAYS} days.`;
      requireConfirmation(ctx, { question, agreed: confirm });
    }
    await setDeleted(ctx, id, true);
    const message = deleted
      ? `“${title}” was already deleted.`
      : `Deleted “${title}”. This can be undone for ${UNDO_DAYS} days.`;
    return { deleted: id, message, ...atStage('DISCOVER', 'list_notes: see what is left') };
  },
});

export const listDeletedNotes = defineOperation({
  name: 'list_deleted_notes',
  title: 'List deleted notes',
  description: 'The meetings that can still be restored.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({}),
  output: z.object({ notes: z.array(z.object({ id: z.string(), title: z.string(), deletedAt: z.date().nullable() })) }),
  run: async (_input, ctx) => ({ notes: await deletedNotes(ctx) }),
});

export const purgeNote = defineOperation({
  name: 'purge_note',
  title: 'Erase a deleted note',
  description: 'Erase a deleted meeting and its minutes for good.',
  scope: 'minutes:write',
  effect: 'destructive',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output: z.object({}),
  async run({ note_id }, ctx) {
    if (await purge(ctx, note_id)) return {};
    throw new AppError('note_not_found', 'That meeting is not among the deleted ones.', {
      fix: 'It has been restored, or erased already.',
    });
  },
});
