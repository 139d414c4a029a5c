import { LRUCache } from 'lru-cache';

/** Leaves five seconds of the thirty in which a change made in Google's apps must show. */
export const FRESH_MS = 25_000;
/** How long the later pages of a result may come from the reading that gave its first. */
export const PAGING_MS = 5 * 60_000;

export interface Freshness {
  /** Changes with each of the user's own writes, on whichever replica. */
  revision: string | undefined;
  /** The earliest start of a reading that will do, in epoch milliseconds. */
  notBefore: number;
}

interface Entry {
  revision: string | undefined;
  startedAt: number;
  value: Promise<unknown>;
}

/** What was read from Google, in memory only. Calls that want the same thing at once share one reading. */
export class ReadingCache {
  private readonly entries = new LRUCache<string, Entry>({
    // In characters of JSON: about 100,000 ordinary tasks.
    maxSize: 32_000_000,
    ttl: PAGING_MS,
    ttlAutopurge: true,
  });
  /** For each link, the list in which each task was last seen. Only a hint, which saves asking every list. */
  private readonly homes = new LRUCache<string, { listOf: Map<string, string> }>({
    maxSize: 200_000,
    sizeCalculation: ({ listOf }) => listOf.size + 1,
  });

  constructor(readonly now: () => number) {}

  remember(linkId: string, listId: string, tasks: readonly { id: string }[]): void {
    const listOf = this.homes.get(linkId)?.listOf ?? new Map<string, string>();
    for (const { id } of tasks) listOf.set(id, listId);
    this.homes.set(linkId, { listOf });
  }

  lastSeenIn(linkId: string, taskId: string): string | undefined {
    return this.homes.get(linkId)?.listOf.get(taskId);
  }

  peek<Value>(key: string, { revision, notBefore }: Freshness): Promise<Value> | undefined {
    const entry = this.entries.get(key);
    return entry && entry.revision === revision && entry.startedAt >= notBefore
      ? (entry.value as Promise<Value>)
      : undefined;
  }

  read<Value>(key: string, freshness: Freshness, load: () => Promise<Value>): Promise<Value> {
    const known = this.peek<Value>(key, freshness);
    if (known) return known;
    const entry = { revision: freshness.revision, startedAt: this.now(), value: load() };
    this.entries.set(key, entry, { size: 1 });
    const isCurrent = (): boolean => this.entries.peek(key) === entry;
    entry.value.then(
      (value) => isCurrent() && this.entries.set(key, { ...entry }, { size: JSON.stringify(value).length }),
      () => isCurrent() && this.entries.delete(key),
    );
    return entry.value;
  }
}
