import { LRUCache } from 'lru-cache';
import { MINUTE } from '../platform/clock.ts';
import { perApp, type Services } from './services.ts';

const turnsTaken = perApp(() => new LRUCache<string, number>({ max: 10_000 }));

/**
 * How many turns `who` has already taken in the minute of `at`. Serving the lowest first gives everyone's first job
 * before anyone's second. Each replica counts by itself, and a forgotten count costs the others one more turn.
 */
export function takeTurn(services: Services, who: string, at: Date): number {
  const key = `${who} ${Math.floor(at.getTime() / 1000 / MINUTE)}`;
  const earlier = turnsTaken(services).get(key) ?? 0;
  turnsTaken(services).set(key, earlier + 1);
  return earlier;
}
