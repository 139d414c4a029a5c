import { and, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../../core/context.ts';
import { AppError } from '../../../core/errors.ts';
import { ownRows } from '../../../core/schema.ts';
import { inTransaction } from '../../../core/services.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { LIMITS } from '../limits.ts';
import type { ModelAccess, OAuthRecord } from '../outside/index.ts';
import { hideQuery } from '../redact.ts';
import { connections } from '../schema.ts';

type Row = typeof connections.$inferSelect;

interface Details {
  url?: string;
  headers?: Record<string, string>;
  clientInfo?: { client_id: string; client_secret?: string };
  oauth?: OAuthRecord;
  model?: ModelAccess;
  /** A sign-in under way. It takes the place of the rest only once it has succeeded. */
  pending?: { name: string; clientInfo?: Details['clientInfo']; oauth?: OAuthRecord };
}

export type Connection = Omit<Row, 'details'> & Details;

/** The whole URL counts, since many services tell their customers apart by path or query. */
export function targetOf(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return hashToken(origin + pathname.replace(/\/$/, '') + search);
}

const binding = (userId: string, target: string): string => `connection:${userId}:${target}`;
const mine = ({ user }: Context, target: string): SQL | undefined =>
  and(ownRows(connections, user.id), eq(connections.target, target));

async function open({ secrets }: Context, { details, ...row }: Row): Promise<Connection> {
  return { ...row, ...JSON.parse(await secrets.decrypt(binding(row.userId, row.target), details)) };
}

export async function findConnection(ctx: Context, target: string): Promise<Connection | undefined> {
  const [row] = await ctx.db.select().from(connections).where(mine(ctx, target));
  return row && open(ctx, row);
}

export async function requireConnection(ctx: Context, id: string): Promise<Connection> {
  const [row] = await ctx.db
    .select()
    .from(connections)
    .where(and(ownRows(connections, ctx.user.id), eq(connections.id, id)));
  if (!row) throw new AppError('connection_not_found', 'There is no such connection.');
  return open(ctx, row);
}

/** Replaces the user's connection to the same target. */
export async function putConnection(
  ctx: Context,
  { kind, target, name }: Pick<Row, 'kind' | 'target' | 'name'>,
  details: Details,
): Promise<string> {
  const { db, user } = ctx;
  const isNew = (await db.$count(connections, mine(ctx, target))) === 0;
  if (isNew && (await db.$count(connections, ownRows(connections, user.id))) >= LIMITS.connectionsPerUser) {
    throw new AppError(
      'too_many_connections',
      `You have ${LIMITS.connectionsPerUser} connections, which is the limit.`,
      { fix: 'Remove one first.' },
    );
  }
  const values = {
    kind,
    name,
    pausedAt: null,
    createdAt: ctx.clock.now(),
    details: await ctx.secrets.encrypt(binding(user.id, target), JSON.stringify(details)),
  };
  const [row] = await db
    .insert(connections)
    .values({ ...values, target, userId: user.id })
    .onConflictDoUpdate({ target: [connections.userId, connections.target], set: values })
    .returning({ id: connections.id });
  return row?.id as string;
}

/** Under a lock, because a run may renew the tokens while the person signs in again. */
export function changeDetails(
  outer: Context,
  id: string,
  change: (now: Connection) => Partial<Details>,
): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const [row] = await ctx.db.select().from(connections).where(eq(connections.id, id)).for('no key update');
    if (!row) return;
    const now = await open(ctx, row);
    const { url, headers, clientInfo, oauth, pending } = { ...now, ...change(now) };
    const text = JSON.stringify({ url, headers, clientInfo, oauth, pending } satisfies Details);
    const details = await ctx.secrets.encrypt(binding(row.userId, row.target), text);
    await ctx.db.update(connections).set({ details }).where(eq(connections.id, id));
  });
}

export interface ConnectionView extends Pick<Row, 'id' | 'kind' | 'name'> {
  url?: string;
  /** For a model key. */
  provider?: string;
  needsSignIn: boolean;
}

export async function listConnections(ctx: Context): Promise<ConnectionView[]> {
  const rows = await ctx.db
    .select()
    .from(connections)
    .where(ownRows(connections, ctx.user.id))
    .orderBy(connections.createdAt);
  return (await Promise.all(rows.map((row) => open(ctx, row)))).map(({ id, kind, name, target, url, model, oauth }) => {
    const address = url ?? model?.baseUrl;
    return {
      id,
      kind,
      name,
      provider: model && target,
      url: address && hideQuery(address),
      needsSignIn: kind === 'oauth' && !oauth?.tokens,
    };
  });
}
