import { z } from 'zod';
import { requireConfirmation } from '../../../core/confirm.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { inTransaction } from '../../../core/services.ts';
import { notes } from '../schema.ts';
import { meetingChanged } from '../sharing/readers.ts';
import { ownNote, requireNote } from '../store/notes.ts';
import { at, guidance, noteId } from './shared.ts';

export const deleteNote = defineOperation({
  name: 'delete_note',
  title: 'Delete a note',
  description: 'Delete a note for good, with every revision of its minutes. Todos made from them stay.',
  scope: 'minutes:write',
  effect: 'destructive',
  surfaces: EVERY_SURFACE,
  input: z.object({
    note_id: noteId,
    confirm: z.boolean().optional().describe('The user agreed to lose its saved minutes'),
  }),
  output: z.object({ deleted: z.string(), ...guidance }),
  async run({ note_id, confirm }, ctx) {
    const note = await requireNote(ctx, note_id);
    if (note.revision > 0) {
      const question = `Delete "${note.title}" and its saved minutes? This cannot be undone.`;
      requireConfirmation(ctx, { question, agreed: confirm });
    }
    await inTransaction(ctx, async (inner) => {
      await meetingChanged(inner, ctx.user.id, note.id);
      await inner.db.delete(notes).where(ownNote(ctx, note.id));
    });
    return { deleted: note.id, ...at('DISCOVER', 'list_notes: see what is left') };
  },
});
