import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../../../core/context.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { countHits, forgetHits } from '../../../platform/rate-limit.ts';

const POLL_MS = 100;

/**
 * A refresh token may work only once, and a second use can end the whole sign-in, so renewals take turns across
 * replicas. The first to count holds the lease, which outlasts any renewal and lapses if its holder crashes.
 */
export async function renewInTurn(ctx: Context, connectionId: string, renew: () => Promise<void>): Promise<void> {
  const lease = `connection-renewal:${connectionId}`;
  while ((await countHits(ctx, lease, MINUTE / 2)).hits > 1) await sleep(POLL_MS, null, { signal: ctx.signal });
  try {
    await renew();
  } finally {
    await forgetHits(ctx, lease);
  }
}
