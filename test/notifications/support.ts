import { sql } from 'drizzle-orm';
import { vi } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { addChannel, listNotifications } from '../../src/features/notifications/index.ts';
import { loopback } from '../outbound/loopback.ts';

export const LOOPBACK_ALLOWED = { OUTBOUND_ALLOW: '127.0.0.1' };

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

export const onPage = async (user, operation, args = {}) => invoke(operation, args, await user.webContext());

export const inboxOf = async (user) => (await onPage(user, listNotifications, { limit: 100 })).notifications;

/** Gives the user a webhook channel that leads to a recording server. */
export async function addReceiver(user, answer = undefined) {
  const server = await loopback(answer);
  const added = await onPage(user, addChannel, { type: 'webhook', url: `${server.url}/hush` });
  return { ...server, ...added, messages: () => server.requests.map(({ body }) => JSON.parse(body).data) };
}

/** Waits until no job or delivery is due or running, after which "nothing more was sent" means something. */
export function settled(app) {
  return eventually(async () => {
    const { rows } = await app.services.db.execute(sql`
      select name from pgboss.job
      where name similar to '(notification|timer)-%' and state <= 'active' and start_after <= now()
      union all
      select 'delivery' from notification_deliveries
      where status = 'pending' and (retry_at is null or retry_at <= ${app.clock.now().toISOString()})`);
    if (rows.length > 0) throw new Error(`Still at work: ${JSON.stringify(rows)}`);
  });
}
