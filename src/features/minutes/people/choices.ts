import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { foldText } from '../../../core/text.ts';
import type { User } from '../../../core/users.ts';
import { peopleNamed, requireTeammate, teammatesOf } from '../../teams/index.ts';
import { namesIn } from '../draft/actions/parts.ts';
import { MAX_LISTED_SPEAKERS } from '../limits.ts';
import type { Note } from '../store/notes.ts';
import { findRevision } from '../store/revisions.ts';
import { nameKey } from './names.ts';
import { NOT_AMONG_THEM, tie, untie } from './ties.ts';

/** What a person can say of a name in a meeting, besides a teammate's address or a new name. */
export const ME = 'me';
export const SOMEONE_ELSE = 'other';
/** Said of `ME`: no name in the meeting is the user's. */
export const NOBODY = 'none';

type Names = Note['speakerNames'];

/** The labels of those who now go by this name, or else the label that it is. */
function labelsCalled(said: string, labels: string[], names: Map<string, string>): string[] {
  const nameOf = (label: string): string => names.get(label) ?? label;
  const tests = [nameOf, String].map((spell) => (label: string) => spell(label) === said);
  tests.push((label) => foldText(nameOf(label)) === foldText(said));
  return tests.map((test) => labels.filter(test)).find((some) => some.length > 0) ?? [];
}

/** An address must be a teammate's, and a name that two of them have is asked about. */
async function personMeant(ctx: Context, answer: string): Promise<User | undefined> {
  const isSomeone =
    foldText(answer) === ME ||
    /\S@\S/.test(answer) ||
    peopleNamed([ctx.user, ...(await teammatesOf(ctx, ctx.user.id))], answer).length > 0;
  return isSomeone ? requireTeammate(ctx, answer) : undefined;
}

/**
 * Remembers who the user says that each speaker or owner is, and gives the speakers' new names by label.
 * `names` are the names by which the user calls the labels.
 */
export async function applyChoices(
  ctx: Context,
  note: Note,
  { labels, names }: { labels: string[]; names: Map<string, string> },
  choices: Record<string, string>,
): Promise<Names> {
  const actions = (await findRevision(ctx, note))?.actions ?? [];
  const owners = actions.flatMap(({ owner }) => (owner ? [owner, ...namesIn(owner)] : []));
  const renamed: Names = [];
  for (const [said, answer] of Object.entries(choices)) {
    if (foldText(said) === ME && foldText(answer) === NOBODY) {
      await tie(ctx, note.id, NOT_AMONG_THEM, null);
      continue;
    }
    const theirs = labelsCalled(said, labels, names);
    if (theirs.length === 0 && !owners.map(nameKey).includes(nameKey(said))) {
      throw new AppError('speaker_not_found', `Nobody speaks as “${said}” in this meeting.`, {
        choices: [...new Set([...labels.map((label) => names.get(label) ?? label), ...owners])].slice(
          0,
          MAX_LISTED_SPEAKERS,
        ),
      });
    }
    const person = await personMeant(ctx, answer);
    const isNewName = !person && foldText(answer) !== SOMEONE_ELSE && (theirs.length > 0 || answer === '');
    if (isNewName) await untie(ctx, note.id, [said, ...theirs]);
    else for (const name of new Set([said, ...theirs])) await tie(ctx, note.id, name, person?.id ?? null);
    const name = isNewName ? answer.replace(/\s+/g, ' ') : person?.name;
    renamed.push(...theirs.map((label): Names[0] => [label, name || label]));
  }
  return renamed;
}
