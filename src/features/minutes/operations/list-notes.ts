import { z } from 'zod';
import { cursorTime, defineCursor } from '../../../core/cursor.ts';
import { isoIn } from '../../../core/dates/index.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { searchTerms } from '../../../core/search/terms.ts';
import { absolute } from '../links.ts';
import { indexReadable } from '../search/indexing.ts';
import { listNotes } from '../store/notes.ts';
import { atStage, guidance } from './shared.ts';

const listedNote = z.object({
  note_id: z.string(),
  title: z.string(),
  date: z.string().nullable(),
  series: z.string().nullable(),
  line_count: z.number(),
  added_at: z.string(),
  shared_by: z.string().optional(),
  minutes: z.object({ title: z.string(), revision: z.number() }).nullable(),
});

export type ListedNote = z.output<typeof listedNote>;

const noteCursor = defineCursor({ createdAt: cursorTime, id: z.string().regex(/^\w+$/) });

export const listMeetingNotes = defineOperation({
  name: 'list_notes',
  title: 'List notes and minutes',
  description:
    'List or search meeting notes, newest first, each with its saved minutes if any. Start here to write minutes.',
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({
    query: z.string().max(200).optional().describe('Words in the note or its minutes'),
    saved_only: z.boolean().optional().describe('Only those with saved minutes'),
    limit: z.int().min(1).max(100).default(25),
    cursor: z.string().optional(),
  }),
  output: z.object({ notes: z.array(listedNote), next_cursor: z.string().nullable(), ...guidance }),
  async run({ query, saved_only, limit, cursor }, ctx) {
    const terms = searchTerms(query ?? '');
    if (terms.length > 0) await indexReadable(ctx);
    const found = await listNotes(ctx, {
      terms,
      savedOnly: saved_only,
      part: 'minutes',
      limit: limit + 1,
      before: cursor ? noteCursor.read(cursor) : undefined,
    });
    const last = found.length > limit ? found[limit - 1] : undefined;
    return {
      notes: found.slice(0, limit).map((note) => ({
        note_id: note.id,
        title: note.title,
        date: note.date,
        series: note.series,
        line_count: note.lineCount,
        added_at: isoIn(note.createdAt, ctx.user.timeZone),
        shared_by: note.userId === ctx.user.id ? undefined : note.author,
        minutes: note.minutesTitle === null ? null : { title: note.minutesTitle, revision: note.revision },
      })),
      next_cursor: last ? noteCursor.write(last) : null,
      ...atStage(
        'DISCOVER',
        found.length > 0 && 'get_minutes_prompt: to write the minutes of one. It holds the note',
        found.length > 0 && 'read_note: only to look something up',
        found.some((note) => note.revision > 0) && 'read_minutes: read the saved minutes of one',
        last && 'list_notes: pass next_cursor as cursor for more',
        found.length === 0 &&
          `add_note: add a transcript, or try sample "planning". The user can upload long files at ${absolute(ctx, '/meetings')}`,
      ),
    };
  },
});
