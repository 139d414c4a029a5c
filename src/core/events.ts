import type { Scope } from './scopes.ts';
import type { Services } from './services.ts';

export interface DomainEvent {
  type: 'task.completed' | 'note.added' | 'minutes.saved' | 'timer.overdue';
  userId: string;
  /** Plain JSON. It becomes the input of the workflows that the event triggers. */
  data: Record<string, unknown>;
  /** Fields of `data` that may quote other areas. They are null for a workflow that lacks one of these scopes. */
  quoting?: { fields: readonly string[]; scopes: readonly Scope[] };
}

/** Where an event comes from: a call's context, or the bare services in a job. */
export type EventSource = Services & { causes?: readonly string[] };

/** Call it in the transaction of the write: listeners run in it, so their effects commit with their cause. */
export async function emit(source: EventSource, event: DomainEvent): Promise<void> {
  for (const feature of source.catalog.features) await feature.onEvent?.(event, source);
}
