import { and, eq, isNotNull, isNull, type Placeholder, type SQL } from 'drizzle-orm';
import { notes } from '../schema.ts';

// Every query on notes takes its condition from here.

type UserId = string | Placeholder;

/** Deleted ones included: what "download my data" holds. */
export const ownedBy = (userId: UserId): SQL => eq(notes.userId, userId);

export const changeableBy = (userId: UserId): SQL | undefined => and(ownedBy(userId), isNull(notes.deletedAt));

export const readableBy = (userId: UserId): SQL | undefined => changeableBy(userId);

export const deletedBy = (userId: UserId): SQL | undefined => and(ownedBy(userId), isNotNull(notes.deletedAt));
