import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { type Context, createContext, fullAccess } from '../../../core/context.ts';
import { defineQueue, defineWorker, enqueue } from '../../../core/jobs.ts';
import { inTransaction, type Services } from '../../../core/services.ts';
import { findUser } from '../../../core/users.ts';
import { analyse } from '../analysis/index.ts';
import { notes, OUT_OF_INDEX } from '../schema.ts';
import { readableBy } from '../store/access.ts';
import { lockNote, type Note, SUMMARY } from '../store/notes.ts';
import { findRevision } from '../store/revisions.ts';
import { meetingGrams, passages } from './schema.ts';

const PASSAGES_PER_INSERT = 200;
const versionOf = ({ edition, revision }: Note): number => edition + revision;

async function writeEntries(outer: Context, note: Note): Promise<void> {
  const { id: noteId, userId } = note;
  const markdown = (await findRevision(outer, note))?.markdown;
  const heading = [note.title, note.series].join(' ');
  const entries = await analyse(outer, 'searchEntries', { userId, heading, markdown }, note);
  const rows = entries.passages.map((passage, position) => ({ ...passage, userId, noteId, position }));
  await inTransaction(outer, async (ctx) => {
    // Whoever has changed it since indexes it again.
    if (versionOf(await lockNote(ctx, noteId)) !== versionOf(note)) return;
    await ctx.db.delete(passages).where(eq(passages.noteId, noteId));
    await ctx.db.delete(meetingGrams).where(eq(meetingGrams.noteId, noteId));
    while (rows.length > 0) await ctx.db.insert(passages).values(rows.splice(0, PASSAGES_PER_INSERT));
    await ctx.db.insert(meetingGrams).values(entries.grams.map((grams) => ({ userId, noteId, grams })));
    await ctx.db
      .update(notes)
      .set({ indexedVersion: versionOf(note) })
      .where(eq(notes.id, noteId));
  });
}

/** Indexes those of these meetings that have changed, each as its author. One that fails is tried again next time. */
async function catchUp(services: Services, which?: SQL): Promise<void> {
  const behind = and(OUT_OF_INDEX, isNull(notes.deletedAt));
  for (const { id } of await services.db.select({ id: notes.id }).from(notes).where(and(behind, which))) {
    if (services.lifetime.stopping.aborted) return;
    const [note] = await services.db
      .select(SUMMARY)
      .from(notes)
      .where(and(behind, eq(notes.id, id)));
    const author = note && (await findUser(services, note.userId));
    if (!author) continue;
    await writeEntries(createContext(services, fullAccess(author, 'search'), 'cli'), note).catch((err) =>
      services.log.warn({ err, note: id }, 'indexing a meeting failed'),
    );
  }
}

/** Outside the transaction, which would otherwise hold the embedded database while the meeting is read. */
export const indexAfterCommit = (ctx: Context, noteId: string): Promise<void> =>
  ctx.afterCommit(() => catchUp(ctx.root, eq(notes.id, noteId)));

/** Before a search, which must not miss what an upgrade or a crash has left out of the index. */
export const indexReadable = (ctx: Context): Promise<void> => catchUp(ctx, readableBy(ctx.user.id, 'minutes'));

const queue = defineQueue('meeting-index', { policy: 'stately' });

export const indexWorker = defineWorker({
  queue,
  options: { pollingIntervalSeconds: 30, notifyPollingIntervalSeconds: 30 },
  run: (_data, services) => catchUp(services),
});

export async function indexInBackground(services: Services): Promise<void> {
  const [behind] = await services.db.select({ any: sql`1` }).from(notes).where(OUT_OF_INDEX).limit(1);
  if (behind) await enqueue(services, queue, {});
}
