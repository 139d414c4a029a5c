import { z } from 'zod';
import { type Context, hasScope } from '../../../core/context.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { inTransaction } from '../../../core/services.ts';
import { noteDetails } from '../adding.ts';
import { analyse } from '../analysis/index.ts';
import { MAX_LISTED_SPEAKERS } from '../limits.ts';
import { applyChoices } from '../people/choices.ts';
import { followNames } from '../people/follow-names.ts';
import { correctNote } from '../store/correct.ts';
import { lockNote, requireNote } from '../store/notes.ts';
import { atStage, guidance, noteId, readMeetingDate } from './shared.ts';

const NO_SERIES = 'none';

const input = z.object({
  note_id: noteId,
  ...noteDetails.shape,
  series: noteDetails.shape.series.describe(`Name of a recurring meeting, or "${NO_SERIES}"`),
  speakers: z
    .record(z.string(), z.string().trim().max(254))
    .optional()
    .describe('{"Speaker 2": a name, a teammate\'s address or "me"}. The same name merges them'),
});

const output = z.object({
  note_id: z.string(),
  title: z.string(),
  date: z.string().nullable(),
  series: z.string().nullable(),
  speakers: z.array(z.string()),
  ...guidance,
});

async function update(
  ctx: Context,
  given: z.output<typeof input>,
  keyedBy: 'name' | 'label',
): Promise<z.input<typeof output>> {
  const before = await requireNote(ctx, given.note_id);
  const { labels } = await analyse(ctx, 'outline', null, before);
  const note = await inTransaction(ctx, async (inner) => {
    const locked = await lockNote(inner, before.id);
    const names = new Map(keyedBy === 'name' ? locked.speakerNames : []);
    return correctNote(inner, locked, {
      title: given.title || undefined,
      date: given.date && readMeetingDate(ctx, given.date),
      series: given.series?.toLowerCase() === NO_SERIES ? null : given.series || undefined,
      renamed: await applyChoices(inner, locked, { labels, names }, given.speakers ?? {}),
    });
  });
  if (given.speakers && hasScope(ctx, 'todos:write')) await followNames(ctx, note);
  const { id, title, date, series, speakerNames } = note;
  const names = new Map(speakerNames);
  return {
    note_id: id,
    title,
    date,
    series,
    speakers: [...new Set(labels.map((label) => names.get(label) ?? label))].slice(0, MAX_LISTED_SPEAKERS),
    ...atStage(
      'DISCOVER',
      before.revision === 0 && 'get_minutes_prompt: for minutes. It holds the note',
      before.revision > 0 && 'read_minutes: their text is unchanged, so revise it if it has the old day or names',
    ),
  };
}

export const updateNote = defineOperation({
  name: 'update_note',
  title: 'Correct a note',
  description: "Correct a meeting's title, day or series, or name its speakers. The original stays as it is.",
  scope: 'minutes:write',
  effect: 'write',
  surfaces: EVERY_SURFACE,
  input,
  output,
  run: (given, ctx) => update(ctx, given, 'name'),
});

/** The page has a field for each label, so it can also part two speakers that were merged. */
export const editMeeting = defineOperation({
  ...updateNote,
  name: 'edit_meeting',
  surfaces: ['web'],
  run: (given, ctx) => update(ctx, given, 'label'),
});
