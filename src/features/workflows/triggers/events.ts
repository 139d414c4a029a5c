import { and, sql } from 'drizzle-orm';
import type { DomainEvent, EventSource } from '../../../core/events.ts';
import { ownRows } from '../../../core/schema.ts';
import type { Scope } from '../../../core/scopes.ts';
import type { JsonObject } from '../engine/index.ts';
import { withdrawOlderRequests } from '../runs/withdraw.ts';
import { workflows } from '../schema.ts';
import { fire } from './fire.ts';

export const EVENT_SCOPES = {
  'task.completed': 'todos:read',
  'note.added': 'minutes:read',
  'minutes.saved': 'minutes:read',
  'timer.overdue': 'timers:read',
} as const satisfies Record<DomainEvent['type'], Scope>;

export const EVENT_TYPES = Object.keys(EVENT_SCOPES) as [DomainEvent['type'], ...DomainEvent['type'][]];

/** Runs inside the write that it hears of, so each event starts each run once, whichever replica it happened on. */
export async function onEvent({ type, userId, data, quoting }: DomainEvent, source: EventSource): Promise<void> {
  const listening = await source.db
    .select()
    .from(workflows)
    .where(and(ownRows(workflows, userId), sql`${type} = any(${workflows.events})`))
    .orderBy(workflows.slug)
    .for('key share');
  if (type === 'minutes.saved') await withdrawOlderRequests(source, userId, data as JsonObject);
  for (const workflow of listening) {
    const withheld = quoting?.scopes.some((scope) => !workflow.scopes.includes(scope)) ? quoting.fields : [];
    const given = { ...data, ...Object.fromEntries(withheld.map((field) => [field, null])) };
    await fire(source, workflow, type, given as JsonObject, source.causes);
  }
}
