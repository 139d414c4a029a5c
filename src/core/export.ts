import { and, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Db } from '../platform/db/index.ts';

const CHUNK_LENGTH = 32 * 1024;

interface Selection {
  where: SQL | undefined;
  /** Columns that are never null, and together tell the selected rows apart. */
  orderBy: PgColumn[];
  /** 1 for rows that may hold megabytes. */
  perRead?: number;
}

/**
 * Exports take turns at reading, so that a request waits for one batch of rows however many are under way.
 * A transaction has turns of its own: it may hold the connection that the others wait for.
 */
const turnsOf = new WeakMap<Db, LimitFunction>();

/** A list that is read a few rows at a time while it is written out, and so is never in memory whole. */
export async function* lazyRows<Table extends PgTable, Shown>(
  db: Db,
  table: Table,
  { where, orderBy, perRead = 100 }: Selection,
  show: (row: Table['$inferSelect']) => Shown | Promise<Shown>,
): AsyncGenerator<Shown> {
  const listOf = (parts: (SQL | PgColumn)[]): SQL => sql.join(parts, sql`, `);
  // As text, which keeps every type exactly.
  const position = sql<string[]>`array[${listOf(orderBy.map((column) => sql`${column}::text`))}]`;
  const inTurn = turnsOf.get(db) ?? pLimit(1);
  turnsOf.set(db, inTurn);
  for (let after: SQL | undefined; ; ) {
    const rows = await inTurn(() =>
      db
        .select({ row: table as PgTable, position })
        .from(table as PgTable)
        .where(and(where, after))
        .orderBy(...orderBy)
        .limit(perRead),
    );
    for (const { row } of rows) yield await show(row);
    const last = rows[perRead - 1];
    if (!last) return;
    after = sql`(${listOf(orderBy)}) > (${listOf(last.position.map((value) => sql`${value}`))})`;
  }
}

const isLazy = (value: unknown): value is AsyncIterable<unknown> => Symbol.asyncIterator in Object(value);
const isLong = (value: unknown): value is string => typeof value === 'string' && value.length > CHUNK_LENGTH;
const needsParts = (value: unknown): boolean =>
  isLazy(value) ||
  isLong(value) ||
  (typeof value === 'object' && value !== null && Object.values(value).some(needsParts));

/** A copy of a whole transcript would outlive the collection of young garbage, and swell the heap. */
function* stringParts(text: string): Generator<string> {
  yield '"';
  for (const [part] of text.matchAll(/.{1,8192}/gsu)) yield JSON.stringify(part).slice(1, -1);
  yield '"';
}

async function* jsonParts(value: unknown, indent: string): AsyncGenerator<string> {
  if (isLong(value)) return yield* stringParts(value);
  if (!needsParts(value)) return yield JSON.stringify(value ?? null, null, 2).replaceAll('\n', `\n${indent}`);
  const isList = isLazy(value) || Array.isArray(value);
  const members = isList ? value : Object.entries(value as object).filter(([, member]) => member !== undefined);
  let separator = '';
  yield isList ? '[' : '{';
  for await (const member of members) {
    yield `${separator}\n${indent}  ${isList ? '' : `${JSON.stringify(member[0])}: `}`;
    yield* jsonParts(isList ? member : member[1], `${indent}  `);
    separator = ',';
  }
  yield `${separator && `\n${indent}`}${isList ? ']' : '}'}`;
}

/** What `JSON.stringify(value, null, 2)` would give if each async iterable in it were an array, piece by piece. */
export async function* streamJson(value: unknown): AsyncGenerator<string> {
  let chunk = '';
  for await (const part of jsonParts(value, '')) {
    chunk += part;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
