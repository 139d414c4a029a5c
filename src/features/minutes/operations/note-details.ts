import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { displayName } from '../../../core/users.ts';
import { teammatesOf } from '../../teams/index.ts';
import { analyse } from '../analysis/index.ts';
import { MAX_LISTED_SPEAKERS } from '../limits.ts';
import { noteFiles } from '../schema.ts';
import { requireNote } from '../store/notes.ts';
import { noteId } from './shared.ts';

const output = z.object({
  id: z.string(),
  title: z.string(),
  date: z.string().nullable(),
  series: z.string().nullable(),
  speakers: z.array(z.object({ label: z.string(), name: z.string() })),
  files: z.array(z.object({ position: z.int(), name: z.string().nullable(), fromLine: z.int() })),
  /** Names to suggest for a speaker. */
  people: z.array(z.string()),
});

export type NoteDetails = z.output<typeof output>;

export const getNoteDetails = defineOperation({
  name: 'get_note_details',
  title: 'Get the details of a note',
  description: 'What its owner can correct, and its files.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output,
  async run({ note_id }, ctx) {
    const note = await requireNote(ctx, note_id);
    const { labels, fileStarts } = await analyse(ctx, 'outline', null, note);
    const files = await ctx.db
      .select({ position: noteFiles.position, name: noteFiles.fileName })
      .from(noteFiles)
      .where(eq(noteFiles.noteId, note.id))
      .orderBy(noteFiles.position);
    const names = new Map(note.speakerNames);
    return {
      ...note,
      speakers: labels.slice(0, MAX_LISTED_SPEAKERS).map((label) => ({ label, name: names.get(label) ?? label })),
      files: files.map((file, index) => ({ ...file, fromLine: fileStarts[index] ?? note.lineCount + 1 })),
      people: [ctx.user, ...(await teammatesOf(ctx, ctx.user.id))].map(displayName),
    };
  },
});
