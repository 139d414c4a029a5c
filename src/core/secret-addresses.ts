import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { hashToken, randomToken } from '../platform/secrets.ts';
import { ownRows, secretAddresses, users } from './schema.ts';
import type { Services } from './services.ts';
import type { Paused, Standing } from './standing.ts';
import type { User } from './users.ts';

/** A kind of URL that works for whoever knows it, such as a calendar feed. */
export interface AddressKind {
  name: string;
  /** Where it is served, such as `/calendar/TOKEN.ics`. */
  path(token: string): string;
  /** Keeps the token, encrypted, so that its page can show the address again. */
  shownAgain: boolean;
}

/** A user has at most one address of a kind for each subject, such as a note's id. */
interface AddressOwner {
  userId: string;
  subject?: string;
}

interface SecretAddress {
  id: string;
  subject: string;
  label: string;
  /** Only for a kind that is shown again. */
  url: string | undefined;
  createdAt: Date;
  /** It answers nobody until the person resumes it on the review page, or replaces it. */
  paused: boolean;
}

const binding = (kind: AddressKind, userId: string): string => `secret-address:${kind.name}:${userId}`;

function matching(kind: AddressKind, userId: string, subject?: string): SQL | undefined {
  const about = subject === undefined ? undefined : eq(secretAddresses.subject, subject);
  return and(ownRows(secretAddresses, userId), eq(secretAddresses.kind, kind.name), about);
}

/** Returns the new URL. An earlier one for this subject stops working. `label` and `page` are for the review page. */
export async function makeAddress(
  { db, clock, config, secrets }: Services,
  kind: AddressKind,
  { userId, subject = '', label, page }: AddressOwner & { label: string; page: string },
): Promise<string> {
  const token = randomToken();
  const fresh = {
    label,
    page,
    tokenHash: hashToken(token),
    tokenEncrypted: kind.shownAgain ? await secrets.encrypt(binding(kind, userId), token) : null,
    createdAt: clock.now(),
    pausedAt: null,
  };
  await db
    .insert(secretAddresses)
    .values({ userId, kind: kind.name, subject, ...fresh })
    .onConflictDoUpdate({
      target: [secretAddresses.userId, secretAddresses.kind, secretAddresses.subject],
      set: fresh,
    });
  return config.PUBLIC_URL + kind.path(token);
}

/** Oldest first. Without a subject, all of the user's addresses of this kind. */
export async function listAddresses(
  { db, config, secrets }: Services,
  kind: AddressKind,
  { userId, subject }: AddressOwner,
): Promise<SecretAddress[]> {
  const rows = await db
    .select()
    .from(secretAddresses)
    .where(matching(kind, userId, subject))
    .orderBy(secretAddresses.createdAt);
  return Promise.all(
    rows.map(async ({ id, subject, label, tokenEncrypted, createdAt, pausedAt }) => {
      const token = tokenEncrypted && (await secrets.decrypt(binding(kind, userId), tokenEncrypted));
      const url = token ? config.PUBLIC_URL + kind.path(token) : undefined;
      return { id, subject, label, url, createdAt, paused: pausedAt !== null };
    }),
  );
}

/** Also call it when the subject is deleted. Returns whether there was one. */
export async function removeAddress(
  { db }: Services,
  kind: AddressKind,
  { userId, subject = '' }: AddressOwner,
): Promise<boolean> {
  return (
    (
      await db
        .delete(secretAddresses)
        .where(matching(kind, userId, subject))
        .returning()
    ).length > 0
  );
}

/** Whose address this is. A paused one is as unknown as a wrong one. */
export async function lookUpAddress(
  { db }: Services,
  kind: AddressKind,
  token: string,
): Promise<{ id: string; user: User; subject: string; label: string } | undefined> {
  const { id, subject, label, tokenHash, pausedAt } = secretAddresses;
  const [found] = await db
    .select({ id, user: users, subject, label })
    .from(secretAddresses)
    .innerJoin(users, eq(users.id, secretAddresses.userId))
    .where(and(eq(tokenHash, hashToken(token)), eq(secretAddresses.kind, kind.name), isNull(pausedAt)));
  return found;
}

const ofUser = (userId: string): SQL => ownRows(secretAddresses, userId);

export const standingAddresses: Standing = {
  kind: 'address',
  title: 'Secret addresses',
  async pauseAll({ db, clock }, userId): Promise<void> {
    await db.update(secretAddresses).set({ pausedAt: clock.now() }).where(ofUser(userId));
  },
  async listPaused({ db, user }): Promise<Paused[]> {
    const rows = await db
      .select()
      .from(secretAddresses)
      .where(and(ofUser(user.id), isNotNull(secretAddresses.pausedAt)));
    return rows.map(({ id, label, createdAt, page, tokenEncrypted }) => ({
      id,
      name: label,
      detail: tokenEncrypted ? 'Its page shows it, so it may have been copied. A new one is safer' : undefined,
      addedAt: createdAt,
      path: page,
    }));
  },
  async resume({ db }, id): Promise<void> {
    await db.update(secretAddresses).set({ pausedAt: null }).where(eq(secretAddresses.id, id));
  },
};

export function exportAddresses({ db }: Services, userId: string): Promise<object[]> {
  const { kind, label, createdAt } = secretAddresses;
  return db.select({ kind, label, created_at: createdAt }).from(secretAddresses).where(ofUser(userId));
}
