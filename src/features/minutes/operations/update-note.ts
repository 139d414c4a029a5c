import { z } from 'zod';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { defineOperation, EVERY_SURFACE } from '../../../core/operation.ts';
import { foldText } from '../../../core/text.ts';
import { displayName } from '../../../core/users.ts';
import { peopleNamed, teammatesOf } from '../../teams/index.ts';
import { noteDetails } from '../adding.ts';
import { analyse } from '../analysis/index.ts';
import { MAX_LISTED_SPEAKERS } from '../limits.ts';
import { type Corrections, correctNote } from '../store/correct.ts';
import { type Note, requireNote } from '../store/notes.ts';
import { at, guidance, noteId, readMeetingDate } from './shared.ts';

type Names = Note['speakerNames'];

const NO_SERIES = 'none';

const input = z.object({
  note_id: noteId,
  ...noteDetails.shape,
  series: noteDetails.shape.series.describe(`Name of a recurring meeting, or "${NO_SERIES}"`),
  speakers: z
    .record(z.string(), z.string().trim().max(100))
    .optional()
    .describe('{"Speaker 2": "Mina Okafor"}. The same name merges them'),
});

const output = z.object({
  note_id: z.string(),
  title: z.string(),
  date: z.string().nullable(),
  series: z.string().nullable(),
  speakers: z.array(z.string()),
  ...guidance,
});

/** The labels of those who now go by this name, or else the label that it is. */
function labelsCalled(said: string, labels: string[], names: Map<string, string>): string[] {
  const nameOf = (label: string): string => names.get(label) ?? label;
  const tests = [nameOf, String].map((spell) => (label: string) => spell(label) === said);
  tests.push((label) => foldText(nameOf(label)) === foldText(said));
  const found = tests.map((test) => labels.filter(test)).find((some) => some.length > 0);
  if (found) return found;
  throw new AppError('speaker_not_found', `Nobody speaks as “${said}” in this meeting.`, {
    choices: [...new Set(labels.map(nameOf))].slice(0, MAX_LISTED_SPEAKERS),
  });
}

/** A teammate's address or name becomes their name as they spell it, which is what ties the speaker to them. */
async function withTeammates(ctx: Context, given: Names): Promise<Names> {
  const people = [ctx.user, ...(await teammatesOf(ctx, ctx.user.id))];
  return given.map(([said, name]) => {
    const [person] = peopleNamed(people, name);
    return [said, person ? displayName(person) : name.replace(/\s+/g, ' ')];
  });
}

async function update(
  ctx: Context,
  given: z.output<typeof input>,
  keyedBy: 'name' | 'label',
): Promise<z.input<typeof output>> {
  const before = await requireNote(ctx, given.note_id);
  const { labels } = await analyse(ctx, 'outline', null, before);
  const renamed = await withTeammates(ctx, Object.entries(given.speakers ?? {}));
  const speakers: Corrections['speakers'] = ({ speakerNames }) => {
    const names = new Map(keyedBy === 'name' ? speakerNames : []);
    return renamed.flatMap(([said, name]) =>
      labelsCalled(said, labels, names).map((label): Names[0] => [label, name || label]),
    );
  };
  const { id, title, date, series, speakerNames } = await correctNote(ctx, before.id, {
    title: given.title || undefined,
    date: given.date && readMeetingDate(ctx, given.date),
    series: given.series?.toLowerCase() === NO_SERIES ? null : given.series || undefined,
    speakers,
  });
  const names = new Map(speakerNames);
  return {
    note_id: id,
    title,
    date,
    series,
    speakers: [...new Set(labels.map((label) => names.get(label) ?? label))].slice(0, MAX_LISTED_SPEAKERS),
    ...at(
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
