import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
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

const EMBEDDED_LANES = 3;
/** A call that takes longer is probably waiting for something else, and makes way. */
const LONGEST_TURN_MS = 3000;
const SHORTEST_TURN_MS = 100;

const lanesOf = perApp(() => new LRUCache<string, LimitFunction>({ max: 10_000 }));

/**
 * Runs a few of one caller's requests at a time, so that a flood of them waits here, and not before others at the
 * database. Work that `mayWaitOutside`, as for Google or a run, makes way early. None does while the database is
 * backed up, since each request let in would then slow the rest, and let in more.
 */
export function inLane<Result>(
  services: Services,
  caller: string,
  work: () => Promise<Result>,
  { mayWaitOutside = false } = {},
): Promise<Result> {
  const { DATABASE_URL, DATABASE_POOL_SIZE } = services.config;
  let lanes = lanesOf(services).get(caller);
  if (!lanes) {
    lanes = pLimit(DATABASE_URL ? Math.ceil(DATABASE_POOL_SIZE * 0.8) : EMBEDDED_LANES);
    lanesOf(services).set(caller, lanes);
  }
  return new Promise((resolve, reject) => {
    void lanes(
      () =>
        new Promise((makeWay) => {
          let heldMs = 0;
          const endTurn = (): void => makeWay(clearInterval(timer));
          const timer = setInterval(() => {
            heldMs += SHORTEST_TURN_MS;
            if ((mayWaitOutside || heldMs >= LONGEST_TURN_MS) && !services.database.isBackedUp()) endTurn();
          }, SHORTEST_TURN_MS);
          void work().then(resolve, reject).then(endTurn);
        }),
    );
  });
}
