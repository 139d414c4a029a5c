import { arrayContained, not, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Context } from './context.ts';
import { AppError } from './errors.ts';
import type { Scope } from './scopes.ts';
import type { Services } from './services.ts';

/** One paused thing, described so that a person can tell whether they made it. */
export interface Paused {
  id: string;
  name: string;
  /** Such as where it sends to, or who saved it. */
  detail?: string;
  addedAt: Date | null;
  /** The page that shows it, and removes it. */
  path: string;
}

/**
 * A kind of thing that acts, or lets someone in, in a person's name while they are away. Whoever knew the old
 * password could have planted one, so a new password pauses them all until the person has looked.
 */
export interface Standing {
  /** Unique among all features. */
  kind: string;
  /** Its heading on the review page, such as "Workflows". */
  title: string;
  /** Other people rely on it, so removing the account does not pause it first. */
  outlastsAccount?: boolean;
  /** Runs in the transaction that stores the password. */
  pauseAll(services: Services, userId: string): Promise<void>;
  listPaused(ctx: Context): Promise<Paused[]>;
  /** Runs in a transaction, with an item that `listPaused` has just given. */
  resume(ctx: Context, id: string): Promise<void>;
}

export const REVIEW_PATH = '/settings/review';

/** The refusal to use something that is paused. `what` begins the sentence. */
export function pausedByPassword({ config }: Services, what: string): AppError {
  return new AppError('paused', `${what} has been paused since the password was changed.`, {
    link: { url: config.PUBLIC_URL + REVIEW_PATH, label: 'Resume it' },
  });
}

/** A personal token or an OAuth client loses its access, or part of it. */
interface Revocation {
  userId: string;
  /** As in `Principal.origin`. */
  origin: string;
  /** What the person calls it. */
  name: string;
  /** Set when it was connected again with fewer scopes: only what needs more than these ends. */
  keptScopes?: readonly Scope[];
}

/** What a feature keeps going on behalf of tokens and clients. */
export interface SetGoing {
  /** What `end` would do, in phrases that go on from "Revoking it", such as `pauses the workflow "Digest"`. */
  describe(services: Services, userId: string, origin: string): Promise<string[]>;
  /** Runs in the transaction that revokes. */
  end(services: Services, revocation: Revocation): Promise<void>;
}

/** Later features build on earlier ones, so they stop first: a run could still schedule a message. */
const inStoppingOrder = ({ catalog }: Services): Services['catalog']['features'] => catalog.features.toReversed();

const standingKinds = (services: Services): Standing[] =>
  inStoppingOrder(services).flatMap((feature) => feature.standing ?? []);

export type PauseCause = 'new password' | 'removal';

export async function pauseStanding(services: Services, userId: string, occasion: PauseCause): Promise<void> {
  for (const kind of standingKinds(services))
    if (occasion !== 'removal' || !kind.outlastsAccount) await kind.pauseAll(services, userId);
}

export interface PausedKind {
  standing: Standing;
  items: Paused[];
}

/** Only the kinds of which something is paused. */
export async function allPaused(ctx: Context): Promise<PausedKind[]> {
  const kinds: PausedKind[] = [];
  for (const standing of standingKinds(ctx)) kinds.push({ standing, items: await standing.listPaused(ctx) });
  return kinds.filter(({ items }) => items.length > 0);
}

export async function describeSetGoing(services: Services, userId: string, origin: string): Promise<string[]> {
  const phrases: string[] = [];
  for (const { setGoing } of inStoppingOrder(services))
    phrases.push(...((await setGoing?.describe(services, userId, origin)) ?? []));
  return phrases;
}

export async function endSetGoing(services: Services, revocation: Revocation): Promise<void> {
  for (const { setGoing } of inStoppingOrder(services)) await setGoing?.end(services, revocation);
}

/**
 * The origin to store with something that outlasts this call; null for the person's own browser.
 * Call it first in the transaction that stores it: a revocation then either refuses the call, or finds what it stored.
 */
export async function holdOrigin(ctx: Context): Promise<string | null> {
  await ctx.holdAccess?.(ctx);
  return ctx.origin ?? null;
}

/** For what came from several tokens or clients, or may have: it ends with any of them. */
export const jointOrigin = (...origins: (string | null)[]): string | null =>
  [...new Set(origins)].filter(Boolean).join('\n') || null;

export const cameFrom = (column: PgColumn, origin: string): SQL =>
  sql`(${column} = ${origin} or ${origin} = any(string_to_array(${column}, chr(10))))`;

/** Narrows a partial revocation to the rows whose `scopes` go beyond what is kept. */
export function beyondKept({ keptScopes }: Revocation, scopes: PgColumn): SQL | undefined {
  return keptScopes && not(arrayContained(scopes, [...keptScopes]));
}
