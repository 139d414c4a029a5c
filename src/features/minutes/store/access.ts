import { and, type Column, eq, isNotNull, isNull, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { areTeammates, isMember, teamIdsOf, type WhichMembers } from '../../teams/index.ts';
import { notes } from '../schema.ts';
import { shares } from '../sharing/schema.ts';

// Every query on notes takes its condition from here.

type UserId = string | Placeholder;

/**
 * What a caller needs of a meeting. Its author has `all`, which drafts, earlier revisions and changes need.
 * A reader has the latest `minutes`, and if the author chose so the `transcript`, with all that quotes it.
 */
export type Part = 'minutes' | 'transcript' | 'all';

/** Deleted ones included: what "download my data" holds. */
export const ownedBy = (userId: UserId): SQL => eq(notes.userId, userId);

export const changeableBy = (userId: UserId): SQL | undefined => and(ownedBy(userId), isNull(notes.deletedAt));

export const deletedBy = (userId: UserId): SQL | undefined => and(ownedBy(userId), isNotNull(notes.deletedAt));

/** A share lasts while its author is in the team, or is a teammate of the person. */
export const shareHolds = (places: WhichMembers): SQL =>
  sql`(${isMember(shares.teamId, shares.userId, places)} or ${areTeammates(shares.userId, shares.readerId, places)})`;

export const shareReaches = (userId: UserId | Column): SQL =>
  sql`(${shares.readerId} = ${userId} or ${shares.teamId} = any(array(${teamIdsOf(userId)})))
    and ${shares.userId} <> ${userId} and ${shares.pausedAt} is null and ${shareHolds('active')}`;

/** Selects the user and all who share a meeting with them. */
export const authorsFor = (userId: string): SQL =>
  sql`select ${userId}::uuid union select ${shares.userId} from ${shares} where ${shareReaches(userId)}`;

export function readableBy(userId: UserId, part: Part): SQL | undefined {
  if (part === 'all') return changeableBy(userId);
  const covers = part === 'transcript' ? shares.transcript : sql`true`;
  const shared = sql`select ${shares.noteId} from ${shares} where ${shareReaches(userId)} and ${covers}`;
  return and(sql`(${ownedBy(userId)} or ${notes.id} = any(array(${shared})))`, isNull(notes.deletedAt));
}
