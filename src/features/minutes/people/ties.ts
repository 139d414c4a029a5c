import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { ownRows, users } from '../../../core/schema.ts';
import { selfAndTeammates } from '../../teams/index.ts';
import { speakerTies } from '../sharing/schema.ts';
import { isPlaceholder, nameKey } from './names.ts';

/** The name under which a meeting records that none of its names is the user's. */
export const NOT_AMONG_THEM = '';

/** By `nameKey`: a person's id, or null for someone who is neither the user nor a teammate. */
export type Ties = Map<string, string | null>;

export async function readTies(ctx: Context, noteId: string): Promise<{ here: Ties; remembered: Ties }> {
  const rows = await ctx.db
    .select()
    .from(speakerTies)
    .where(and(ownRows(speakerTies, ctx.user.id), or(isNull(speakerTies.noteId), eq(speakerTies.noteId, noteId))));
  const of = (id: string | null): Ties =>
    new Map(rows.filter((row) => row.noteId === id).map(({ name, personId }) => [name, personId]));
  return { here: of(noteId), remembered: of(null) };
}

/** Holds for this meeting whatever is chosen later, and for later ones unless the name is a placeholder. */
export async function tie(ctx: Context, noteId: string, name: string, personId: string | null): Promise<void> {
  const meetings = name === NOT_AMONG_THEM || isPlaceholder(name) ? [noteId] : [noteId, null];
  await ctx.db
    .insert(speakerTies)
    .values(meetings.map((id) => ({ userId: ctx.user.id, noteId: id, name: nameKey(name), personId })))
    .onConflictDoUpdate({ target: [speakerTies.userId, speakerTies.name, speakerTies.noteId], set: { personId } });
}

export async function untie(ctx: Context, noteId: string, names: string[]): Promise<void> {
  await ctx.db
    .delete(speakerTies)
    .where(
      and(
        ownRows(speakerTies, ctx.user.id),
        eq(speakerTies.noteId, noteId),
        inArray(speakerTies.name, names.map(nameKey)),
      ),
    );
}

export function exportTies({
  db,
  user,
}: Context): Promise<{ name: string; note_id: string | null; is: string | null }[]> {
  return db
    .select({ name: speakerTies.name, note_id: speakerTies.noteId, is: users.email })
    .from(speakerTies)
    .leftJoin(users, and(eq(users.id, speakerTies.personId), sql`${users.id} in (${selfAndTeammates(user.id)})`))
    .where(ownRows(speakerTies, user.id))
    .orderBy(speakerTies.name, speakerTies.noteId);
}
