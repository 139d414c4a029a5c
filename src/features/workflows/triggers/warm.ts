import { isNotNull, or, sql } from 'drizzle-orm';
import type { Services } from '../../../core/services.ts';
import { workflows } from '../schema.ts';
import { warmThread } from '../threads.ts';

const SAVED = 'workflow-saved';

/** Any replica may get the workflow's first run. */
export async function warmReplicas(services: Services): Promise<void> {
  await services.afterCommit(() => services.signals.send(SAVED));
}

/** A server on which no workflow can be triggered loads no thread until one is saved or run. */
export async function warmIfTriggered(services: Services): Promise<void> {
  const { db, signals, log } = services;
  signals.on(SAVED, () => void warmThread(services).catch((err) => log.warn({ err }, 'no workflow thread started')));
  const { cron, webhookSecret, events, published } = workflows;
  const triggered = or(isNotNull(cron), isNotNull(webhookSecret), sql`cardinality(${events}) > 0`, sql`${published}`);
  const [found] = await db.select({ id: workflows.id }).from(workflows).where(triggered).limit(1);
  if (found) await warmThread(services);
}
