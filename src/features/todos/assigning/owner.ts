import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { foldText } from '../../../core/text.ts';
import { displayName, type User } from '../../../core/users.ts';
import { peopleNamed, requireActive, requireTeammate, teammatesOf } from '../../teams/index.ts';
import type { TaskRow } from '../schema.ts';

type Ownership = Pick<TaskRow, 'owner' | 'waiting' | 'assigneeId' | 'twinId' | 'reply' | 'repliedAt'>;

/** Whose a task is. */
export type Holder = Pick<TaskRow, 'owner' | 'waiting' | 'assigneeId'>;

export const OWN: Ownership = {
  owner: null,
  waiting: false,
  assigneeId: null,
  twinId: null,
  reply: null,
  repliedAt: null,
};

const waitingOn = (owner: string): Ownership => ({ ...OWN, owner, waiting: true });

export const assignedTo = (assignee: User): Ownership => ({
  ...waitingOn(displayName(assignee)),
  assigneeId: assignee.id,
});

/** The caller, for "me", or the one teammate whose address or whole name this is. */
export async function knownPerson(ctx: Context, said: string): Promise<User | undefined> {
  if (foldText(said) === 'me') return ctx.user;
  const found = peopleNamed([ctx.user, ...(await teammatesOf(ctx, ctx.user.id))], said);
  return found.length === 1 ? found[0] : undefined;
}

interface OwnerChange {
  owner?: string;
  assignee?: string;
  /** Makes the task the user's own again. */
  cleared?: boolean;
}

/** Whether the change gives a task that came from a teammate back to them. It cannot go to anyone else. */
export async function handsBack(
  ctx: Context,
  row: TaskRow,
  { owner, assignee, cleared }: OwnerChange,
): Promise<boolean> {
  if (!row.assignerId || !(owner || assignee || cleared)) return false;
  const person = assignee ? await requireTeammate(ctx, assignee) : owner && (await knownPerson(ctx, owner));
  if (cleared || (person && person.id === row.assignerId)) return true;
  if (person && person.id === ctx.user.id) return false;
  throw new AppError('invalid_argument', `${row.assignedBy} assigned this task to you, so it cannot be passed on.`, {
    fix: { tool: 'To hand it back, call update_task with clear: ["assignee"].', page: 'You can hand it back.' },
  });
}

/** An assignee gets a copy. An owner is only named, even one who is a teammate. */
export async function withOwner(
  ctx: Context,
  row: TaskRow,
  { owner, assignee, cleared }: OwnerChange,
): Promise<TaskRow> {
  if (row.assignerId || !(owner || assignee || cleared)) return row;
  const named = owner ? await knownPerson(ctx, owner) : undefined;
  const person = assignee ? await requireTeammate(ctx, assignee) : named;
  if (named && named.id !== person?.id) {
    throw new AppError('invalid_argument', 'The owner and the assignee are different people.', {
      fix: 'An assignee is the owner, so give only one.',
    });
  }
  if (!person) return { ...row, ...(owner ? waitingOn(owner) : OWN) };
  if (person.id === ctx.user.id) return { ...row, ...OWN };
  if (person.id === row.assigneeId) return row;
  if (assignee) await requireActive(ctx, { personId: person.id });
  return { ...row, ...(assignee ? assignedTo(person) : waitingOn(displayName(person))) };
}
