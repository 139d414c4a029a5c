import { and, eq, gt, inArray, isNull, or, type SQL } from 'drizzle-orm';
import { type Adapter, type AdapterPayload, errors } from 'oidc-provider';
import type { Services } from '../../core/services.ts';
import { DAY, MINUTE, secondsFromNow } from '../../platform/clock.ts';
import { hashToken } from '../../platform/secrets.ts';
import { oauthRecords } from '../schema.ts';
import { deleteRecords } from './grants.ts';

/** Several processes of one client share a refresh token, and send it again minutes after its rotation. */
const REFRESH_GRACE_SECONDS = 15 * MINUTE;

/** Clients keep a registration and do not notice its loss, so it outlasts their last refresh token by as long again. */
const UNUSED_CLIENT_SECONDS = 90 * DAY;
const USED_CLIENT_SECONDS = 180 * DAY;

const unused = async (): Promise<undefined> => undefined;

/** The provider's own sessions are never kept: our browser session decides, and consent is asked every time. */
const forgetful: Adapter = {
  upsert: unused,
  find: unused,
  findByUid: unused,
  findByUserCode: unused,
  consume: unused,
  destroy: unused,
  revokeByGrantId: unused,
};

class PostgresAdapter implements Adapter {
  findByUid = unused;
  findByUserCode = unused;

  constructor(
    private readonly services: Services,
    private readonly kind: string,
  ) {}

  #is(id: string, kind = this.kind): SQL | undefined {
    return and(eq(oauthRecords.kind, kind), eq(oauthRecords.idHash, hashToken(id)));
  }

  /** A token's id is the token, so it is stored only as a hash. Only a client comes without `expiresIn`. */
  async upsert(id: string, { jti, ...payload }: AdapterPayload, expiresIn = UNUSED_CLIENT_SECONDS): Promise<void> {
    const { db, clock, secrets } = this.services;
    const changing = {
      payloadEncrypted: await secrets.encrypt(`oauth:${this.kind}`, JSON.stringify(payload)),
      expiresAt: secondsFromNow(clock, expiresIn),
    };
    await db
      .insert(oauthRecords)
      .values({
        ...changing,
        kind: this.kind,
        idHash: hashToken(id),
        userId: payload.accountId,
        grantId: this.kind === 'Grant' ? id : payload.grantId,
        clientId: payload.clientId ?? payload.client_id,
        scope: payload.scope,
        audience: typeof payload.aud === 'string' ? payload.aud : undefined,
        createdAt: clock.now(),
      })
      .onConflictDoUpdate({ target: [oauthRecords.kind, oauthRecords.idHash], set: changing });
    if (this.kind !== 'AccessToken' || !payload.clientId) return;
    const expiresAt = secondsFromNow(clock, USED_CLIENT_SECONDS);
    await db.update(oauthRecords).set({ expiresAt }).where(this.#is(payload.clientId, 'Client'));
  }

  async find(id: string): Promise<AdapterPayload | undefined> {
    const { db, clock, secrets } = this.services;
    const current = or(isNull(oauthRecords.expiresAt), gt(oauthRecords.expiresAt, clock.now()));
    const [record] = await db
      .select()
      .from(oauthRecords)
      .where(and(this.#is(id), current));
    if (!record) return undefined;
    const payload = JSON.parse(await secrets.decrypt(`oauth:${this.kind}`, record.payloadEncrypted));
    if (this.kind === 'Client') return payload;
    const { consumedAt } = record;
    const inGrace =
      this.kind === 'RefreshToken' && consumedAt && consumedAt > secondsFromNow(clock, -REFRESH_GRACE_SECONDS);
    return { ...payload, jti: id, ...(consumedAt && !inGrace && { consumed: true }) };
  }

  /**
   * Stamps the first use only. Of two requests that race with one code, one wins. A refresh token also uses up
   * those that replays brought, or a copy replayed once in the grace would go on beside the client's unnoticed.
   */
  async consume(id: string): Promise<void> {
    const { db, clock } = this.services;
    const isUnused = and(eq(oauthRecords.kind, this.kind), isNull(oauthRecords.consumedAt));
    const itsGrant = db
      .select({ id: oauthRecords.grantId })
      .from(oauthRecords)
      .where(and(this.#is(id), isUnused));
    const usedUp = this.kind === 'RefreshToken' ? inArray(oauthRecords.grantId, itsGrant) : this.#is(id);
    const stamped = await db
      .update(oauthRecords)
      .set({ consumedAt: clock.now() })
      .where(and(usedUp, isUnused))
      .returning({ kind: oauthRecords.kind });
    if (stamped.length === 0 && this.kind !== 'RefreshToken') throw new errors.InvalidGrant('already used');
  }

  destroy(id: string): Promise<void> {
    return deleteRecords(this.services, this.#is(id));
  }

  revokeByGrantId(grantId: string): Promise<void> {
    return deleteRecords(this.services, and(eq(oauthRecords.grantId, grantId), eq(oauthRecords.kind, this.kind)));
  }
}

export function createAdapter(services: Services, kind: string): Adapter {
  return kind === 'Session' ? forgetful : new PostgresAdapter(services, kind);
}
