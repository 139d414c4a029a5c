import { eq, lt, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE, secondsFromNow } from './clock.ts';
import { type Db, unlessDiskFull } from './db/index.ts';
import { rateCounters } from './schema.ts';

interface Counting {
  db: Db;
  clock: Clock;
}

/** Adds to a fixed-window counter that all replicas share. */
export async function countHits(
  { db, clock }: Counting,
  key: string,
  windowSeconds: number,
  hits = 1,
): Promise<{ hits: number; resetsAt: Date }> {
  const ended = lt(rateCounters.resetsAt, clock.now());
  const [counter] = await db
    .insert(rateCounters)
    .values({ key, hits, resetsAt: secondsFromNow(clock, windowSeconds) })
    .onConflictDoUpdate({
      target: rateCounters.key,
      set: {
        hits: sql`excluded.hits + case when ${ended} then 0 else ${rateCounters.hits} end`,
        resetsAt: sql`case when ${ended} then excluded.resets_at else ${rateCounters.resetsAt} end`,
      },
    })
    .returning();
  return counter as typeof rateCounters.$inferSelect;
}

export async function forgetHits({ db }: Counting, key: string): Promise<void> {
  await db.delete(rateCounters).where(eq(rateCounters.key, key));
}

export async function deleteEndedCounters({ db, clock }: Counting): Promise<void> {
  await db.delete(rateCounters).where(lt(rateCounters.resetsAt, clock.now()));
}

interface Lease {
  permits: number;
  /** The shared counter has nothing left in this window. */
  last: boolean;
  resetsAt: number;
  renewal?: Promise<void>;
}

/** Resolves to 0 when the request may go on, and otherwise to the seconds to wait. */
type RateLimiter = (key: string) => Promise<number>;

/** Each replica leases permits in blocks, so the limit holds across replicas without a query per request. */
export function createRateLimiter(counting: Counting, perMinute: number): RateLimiter {
  const block = Math.ceil(perMinute / 50);
  const leases = new LRUCache<string, Lease>({ max: 50_000 });

  async function renew(key: string, lease: Lease): Promise<void> {
    const counted = await countHits(counting, `requests:${key}`, MINUTE, block).catch(unlessDiskFull);
    if (!counted) {
      // Each replica then keeps the limit by itself.
      const resetsAt = secondsFromNow(counting.clock, MINUTE).getTime();
      return void Object.assign(lease, { permits: perMinute, last: true, resetsAt });
    }
    const { hits, resetsAt } = counted;
    lease.permits = Math.min(block, perMinute - (hits - block));
    lease.last = hits >= perMinute;
    lease.resetsAt = resetsAt.getTime();
  }

  return async (key) => {
    if (perMinute === 0) return 0;
    const lease = leases.get(key) ?? { permits: 0, last: false, resetsAt: 0 };
    leases.set(key, lease);
    for (;;) {
      const remainingMs = lease.resetsAt - counting.clock.now().getTime();
      if (remainingMs >= 0 && lease.permits > 0) {
        lease.permits--;
        return 0;
      }
      if (remainingMs >= 0 && lease.last) return Math.floor(remainingMs / 1000) + 1;
      lease.renewal ??= renew(key, lease).finally(() => {
        lease.renewal = undefined;
      });
      await lease.renewal;
    }
  };
}
