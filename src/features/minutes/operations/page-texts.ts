import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineOperation } from '../../../core/operation.ts';
import { readSample, SAMPLES } from '../samples.ts';
import { noteFiles } from '../schema.ts';
import { noteNotFound, requireNote } from '../store/notes.ts';
import { readPreferences } from '../store/preferences.ts';
import { findRevision } from '../store/revisions.ts';
import { noteId } from './shared.ts';

export const getOriginalNote = defineOperation({
  name: 'get_original_note',
  title: 'Get the original of a note',
  description: 'The file or text as it was added, byte for byte.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId, file: z.int32().default(1) }),
  output: z.object({ file_name: z.string(), content: z.union([z.string(), z.instanceof(Uint8Array)]) }),
  async run({ note_id, file }, ctx) {
    const note = await requireNote(ctx, note_id, 'transcript');
    const [found] = await ctx.db
      .select()
      .from(noteFiles)
      .where(and(eq(noteFiles.noteId, note.id), eq(noteFiles.position, file)));
    if (!found) throw await noteNotFound(ctx);
    return {
      file_name: found.fileName ?? `${note.title}.txt`,
      content: (found.original as Uint8Array<ArrayBuffer> | null) ?? found.text,
    };
  },
});

export const getStartingDraft = defineOperation({
  name: 'get_starting_draft',
  title: 'Get the text to start editing from',
  description: 'The saved minutes, or else the template.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: ['web'],
  input: z.object({ note_id: noteId }),
  output: z.object({ draft: z.string(), from: z.enum(['minutes', 'template', 'sample']) }),
  async run({ note_id }, ctx) {
    const note = await requireNote(ctx, note_id);
    const saved = await findRevision(ctx, note);
    if (saved) return { draft: saved.markdown, from: 'minutes' as const };
    const { template, ownTemplate } = await readPreferences(ctx, note.language);
    if (!ownTemplate && note.title === SAMPLES.planning.title) {
      return { draft: String(await readSample('planning.draft.md')), from: 'sample' as const };
    }
    return { draft: template.replace(/^# .*/m, () => `# ${note.title}`), from: 'template' as const };
  },
});
