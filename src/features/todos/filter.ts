import { and, eq, gte, inArray, isNotNull, isNull, lt, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../core/context.ts';
import { addDays, startOfDay, type When } from '../../core/dates/index.ts';
import { columnHolds } from '../../core/search/terms.ts';
import { foldText } from '../../core/text.ts';
import { displayName } from '../../core/users.ts';
import { ownTasks } from './access.ts';
import { knownPerson } from './assigning/owner.ts';
import type { Priority } from './fields.ts';
import { tasks } from './schema.ts';

export const LISTED_STATUSES = ['all', 'pending', 'done', 'deleted'] as const;
export type ListedStatus = (typeof LISTED_STATUSES)[number];

/** Both ends are included, and a day means the user's whole day. */
export interface Range {
  from?: When;
  to?: When;
}

export interface Filter {
  status: ListedStatus;
  /** Each must be in the `search` column. */
  terms: string[];
  priority?: Priority;
  parentId?: number;
  due?: Range;
  completed?: Range;
  /** The user's own work, other people's, or the owners' names as they are stored. */
  owners?: 'me' | 'others' | string[];
  sourcePath?: string;
}

// Literals, so that a prepared statement's plan may use the partial indexes.
export function hasStatus(status: ListedStatus): SQL | undefined {
  if (status === 'deleted') return isNotNull(tasks.deletedAt);
  return and(isNull(tasks.deletedAt), status === 'all' ? undefined : sql`${tasks.status} = ${sql.raw(`'${status}'`)}`);
}

const EITHER_STATUS = sql`${tasks.status} in ('pending', 'done')`;

function isWithin(
  column: typeof tasks.due | typeof tasks.completedAt,
  { from, to }: Range,
  timeZone: string,
): SQL | undefined {
  return and(
    from && gte(column, from.kind === 'time' ? from.instant : startOfDay(from.day, timeZone)),
    to &&
      lt(column, to.kind === 'time' ? new Date(to.instant.getTime() + 1000) : startOfDay(addDays(to.day, 1), timeZone)),
  );
}

function isDueWithin({ from, to }: Range, timeZone: string): SQL | undefined {
  const { due, wholeDay } = tasks;
  const days = and(from && gte(due, new Date(from.day)), to && lt(due, new Date(addDays(to.day, 1))));
  return or(
    and(EITHER_STATUS, sql`${wholeDay}`, days),
    and(EITHER_STATUS, sql`not ${wholeDay}`, isWithin(due, { from, to }, timeZone)),
  );
}

export function matching(filter: Filter, timeZone: string): SQL | undefined {
  const { status, terms, priority, parentId, due, completed, owners, sourcePath } = filter;
  return and(
    hasStatus(status),
    priority && eq(tasks.priority, priority),
    parentId ? eq(tasks.parentId, parentId) : undefined,
    due && isDueWithin(due, timeZone),
    completed && isWithin(tasks.completedAt, completed, timeZone),
    owners && (Array.isArray(owners) ? inArray(tasks.owner, owners) : eq(tasks.waiting, owners === 'others')),
    sourcePath ? sql`source is not null and source ->> 'path' = ${sourcePath}` : undefined,
    ...terms.map((term) => columnHolds(tasks.search, term)),
  );
}

/** "Tom" finds Tom Lindqvist, and a Japanese name is found before its honorific, but "Ann" does not find Joanna. */
export async function ownersMeant(ctx: Context, said: string): Promise<Filter['owners']> {
  if (foldText(said) === 'others') return 'others';
  const person = await knownPerson(ctx, said);
  if (person?.id === ctx.user.id) return 'me';
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const wordsOf = (name: string): string[] =>
    [...segmenter.segment(foldText(name))].filter((part) => part.isWordLike).map((part) => part.segment);
  const wanted = wordsOf(person ? displayName(person) : said);
  const stored = await ctx.db
    .selectDistinct({ owner: sql<string>`${tasks.owner}` })
    .from(tasks)
    .where(and(ownTasks(ctx), isNotNull(tasks.owner)));
  return stored
    .map(({ owner }) => owner)
    .filter((owner) => owner === said || (wanted.length > 0 && wanted.every((word) => wordsOf(owner).includes(word))));
}
