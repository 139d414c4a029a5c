import { and, eq, not, or, sql } from 'drizzle-orm';
import type { DomainEvent } from '../../../core/events.ts';
import { resourcesChanged } from '../../../core/resource.ts';
import { ownRows, users } from '../../../core/schema.ts';
import type { Services } from '../../../core/services.ts';
import { displayName, findUser, type User } from '../../../core/users.ts';
import { notifyUser } from '../../notifications/index.ts';
import { selfAndTeammates } from '../../teams/index.ts';
import { MINUTES_URI, meetingPath, NOTES_URI } from '../links.ts';
import { notes } from '../schema.ts';
import { shareHolds, shareReaches } from '../store/access.ts';
import { shares } from './schema.ts';

interface Reader {
  id: string;
  transcript: boolean;
}

/** Everyone but the author who can read the minutes now. */
export function readersOf({ db }: Services, noteId: string): Promise<Reader[]> {
  const author = sql`(select ${notes.userId} from ${notes} where ${notes.id} = ${noteId})`;
  return db
    .select({ id: users.id, transcript: sql<boolean>`bool_or(${shares.transcript})` })
    .from(shares)
    .innerJoin(users, shareReaches(users.id))
    .where(and(eq(shares.noteId, noteId), sql`${users.id} in (${selfAndTeammates(author)})`))
    .groupBy(users.id);
}

/** Wakes the subscriptions of a meeting's author and readers. Each hears only of what they can read. */
export async function meetingChanged(services: Services, authorId: string, noteId: string): Promise<void> {
  for (const { id, transcript } of [{ id: authorId, transcript: true }, ...(await readersOf(services, noteId))]) {
    resourcesChanged(services, id, MINUTES_URI, `${MINUTES_URI}/${noteId}`);
    if (transcript) resourcesChanged(services, id, NOTES_URI, `${NOTES_URI}/${noteId}`);
  }
}

export async function tellReader(
  services: Services,
  reader: Reader,
  { noteId, key, title }: { noteId: string; key: string; title: string },
): Promise<void> {
  await notifyUser(services, {
    userId: reader.id,
    key: `minutes:${noteId}:${key}`,
    kind: 'info',
    scopes: ['minutes:read'],
    title,
    path: meetingPath(noteId),
  });
  resourcesChanged(services, reader.id, NOTES_URI, MINUTES_URI, `${MINUTES_URI}/${noteId}`);
}

export async function tellOfRevision({ type, userId, data }: DomainEvent, services: Services): Promise<void> {
  const noteId = String(data.note_id);
  const readers = type === 'minutes.saved' ? await readersOf(services, noteId) : [];
  const author = readers.length > 0 && (await findUser(services, userId));
  if (!author) return;
  const news = { noteId, key: `revision-${data.revision}`, title: `${displayName(author)} revised: ${data.title}` };
  for (const reader of readers) await tellReader(services, reader, news);
}

/** The access rule already refuses them. They are deleted so that joining again does not open them again. */
export async function endShares(user: User, remaining: readonly User[], services: Services): Promise<void> {
  const theirs = or(ownRows(shares, user.id), eq(shares.readerId, user.id));
  await services.db.delete(shares).where(and(theirs, not(shareHolds('also paused'))));
  for (const { id } of [user, ...remaining]) resourcesChanged(services, id, NOTES_URI, MINUTES_URI);
}
