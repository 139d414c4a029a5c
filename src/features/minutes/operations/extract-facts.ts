import { z } from 'zod';
import { offsetCursor } from '../../../core/cursor.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { analyse } from '../analysis/index.ts';
import { factsSchema } from '../grounding/facts/results.ts';
import { requireNote } from '../store/notes.ts';
import { atStage, guidance, noteId, readMeetingDate, readOffset } from './shared.ts';

/** Of each kind, in one answer. */
const PAGE = 60;

export const extractNoteFacts = defineOperation({
  name: 'extract_note_facts',
  title: 'Extract facts from a note',
  description:
    "A note's participants, and short lists of its dates, amounts and candidate decisions and actions, likeliest first. ambiguity_flags marks hedges, missing owners or deadlines, and corrections.",
  scope: 'minutes:read',
  effect: 'read',
  surfaces: EVERY_SURFACE,
  input: z.object({
    note_id: noteId,
    meeting_date: z.string().max(100).optional().describe('To count relative dates from, if the note has no date'),
    cursor: z.string().optional(),
  }),
  output: z.object({
    note_id: z.string(),
    ...factsSchema.shape,
    next_cursor: z.string().nullable(),
    ...guidance,
  }),
  async run({ note_id, meeting_date: givenDate, cursor }, ctx) {
    const note = await requireNote(ctx, note_id, 'transcript');
    const date = givenDate ? readMeetingDate(ctx, givenDate) : note.date;
    const { meeting_date, ...lists } = await analyse(ctx, 'facts', null, { ...note, date });
    const start = readOffset(cursor);
    const more = Object.values(lists).some((list) => list.length > start + PAGE);
    const page = Object.fromEntries(
      Object.entries(lists).map(([kind, list]) => [kind, list.slice(start, start + PAGE)]),
    );
    return {
      note_id: note.id,
      meeting_date,
      ...(page as typeof lists),
      next_cursor: more ? offsetCursor.write({ offset: start + PAGE }) : null,
      ...atStage(
        'GROUND',
        more && 'extract_note_facts: pass next_cursor as cursor for the rest',
        !meeting_date &&
          lists.dates.some((found) => !found.date) &&
          'extract_note_facts: ask the user when the meeting was, and pass meeting_date to resolve relative dates',
        'get_minutes_prompt: get the template and the drafting rules',
      ),
    };
  },
});
