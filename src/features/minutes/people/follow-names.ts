import { and, sql } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction } from '../../../core/services.ts';
import { findLinkedTasks, passLinkedTask } from '../../todos/index.ts';
import { handoffsOf, isHandoff, todoKey } from '../follow-through/handoffs.ts';
import { handoffs } from '../schema.ts';
import { findNote, lockNote, type Note } from '../store/notes.ts';
import { findRevision } from '../store/revisions.ts';
import { whoIsWho } from './who-is-who.ts';

/** After the user has said who is who, the todos that were sent before go to their owners. It assigns nothing. */
export async function followNames(outer: Context, note: Note): Promise<void> {
  const minutes = await findRevision(outer, note);
  if (!minutes) return;
  const who = await whoIsWho(outer, note, minutes.actions);
  await inTransaction(outer, async (ctx) => {
    await lockNote(ctx, note.id);
    const sent = await handoffsOf(ctx, note.id);
    const tasks = await findLinkedTasks(ctx, sent.map(todoKey));
    for (const handoff of sent) {
      const [task, from, owner] = [tasks.get(todoKey(handoff)), handoff.holder, who.soleOwner(handoff.sent.owner)];
      const staysAssigned = from?.assigneeId && (!owner?.chosen || owner.person?.id === from.assigneeId);
      if (!task || !from || staysAssigned) continue;
      const holder = who.holderOf(handoff.sent.owner, false);
      if (await passLinkedTask(ctx, task.id, from, holder))
        await ctx.db.update(handoffs).set({ holder }).where(isHandoff(handoff));
    }
  });
}

/** The same for each meeting with todos that may or may not be the user's. `ctx.user` has the new name. */
export async function followOwnName(ctx: Context): Promise<void> {
  const unsettled = await ctx.db
    .selectDistinct({ noteId: handoffs.noteId })
    .from(handoffs)
    .where(and(ownRows(handoffs, ctx.user.id), sql`holder ->> 'owner' is not null and holder ->> 'waiting' = 'false'`));
  for (const { noteId } of unsettled) {
    const note = await findNote(ctx, noteId);
    if (note) await followNames(ctx, note);
  }
}
