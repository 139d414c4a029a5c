import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import { startWorkers, type Worker } from '../../../core/jobs.ts';
import { perApp, type Services } from '../../../core/services.ts';
import { LIMITS } from '../limits.ts';
import { offerTurn } from './queues.ts';

const slots = perApp(() => ({
  threads: pLimit(LIMITS.threads),
  /** People whose runs have lately computed at length. They wait in a line of their own, for fewer threads. */
  lengthyUsers: new LRUCache<string, true>({ max: 10_000, ttl: 30_000 }),
  lengthy: pLimit(LIMITS.lengthyThreads),
  /** The user of each slot that is taken or waited for. */
  holders: [] as string[],
  /** Turns that were refused, by user, longest waiting first. */
  owed: new Map<string, number>(),
  aside: 0,
}));

/** The right to one of the replica's threads, and the job lane that goes with it. */
export interface ThreadSlot {
  /** Another run waits for a thread, and there is room to go on without one. */
  isWanted(): boolean;
  /** For a run that computes at length. False if all threads are taken, unless it has waited in line for this one. */
  mayComputeOn(): boolean;
  /** Gives the slot to another run, while the job, whose heartbeat guards against a crash, stays in hand. */
  stepAside(): Promise<void>;
}

const isFull = (line: LimitFunction): boolean => line.activeCount + line.pendingCount >= line.concurrency;

/** A script cannot be paused, so most threads are kept for people who have none. */
function mayTakeSlot(services: Services, userId: string): boolean {
  const { holders } = slots(services);
  return holders.length < LIMITS.sharedThreads || !holders.includes(userId);
}

/** True if the user has their share. Their turn is then offered again when a slot comes free. */
export function putOffTurn(services: Services, userId: string): boolean {
  if (mayTakeSlot(services, userId)) return false;
  const { owed } = slots(services);
  owed.set(userId, Math.min((owed.get(userId) ?? 0) + 1, LIMITS.runningPerUser));
  return true;
}

async function offerOwedTurns(services: Services): Promise<void> {
  const { owed } = slots(services);
  for (const [userId, turns] of [...owed]) {
    if (!mayTakeSlot(services, userId)) continue;
    owed.delete(userId);
    if (turns > 1) owed.set(userId, turns - 1);
    await offerTurn(services, userId);
  }
}

async function closeSpareLane({ boss }: Services, name: string): Promise<void> {
  const [idlest] = boss
    .getWipData()
    .filter((lane) => lane.name === name && lane.state === 'active' && lane.options.localConcurrency === 1)
    .sort((a, b) => a.count - b.count);
  if (idlest) await boss.offWork(name, { id: idlest.id, wait: false });
}

/** Waits for a place, and gives the function that leaves it. */
const enter = (line: LimitFunction): Promise<() => void> =>
  new Promise((granted) => line(() => new Promise<void>(granted)));

/** `worker` is the one whose job this is. It gets a spare lane once the job waits without a thread. */
export async function withThreadSlot(
  services: Services,
  worker: Worker,
  userId: string,
  work: (slot: ThreadSlot) => Promise<void>,
): Promise<void> {
  const all = slots(services);
  const isLengthy = all.lengthyUsers.has(userId);
  const places: (() => void)[] = [() => all.holders.splice(all.holders.indexOf(userId), 1)];
  let isAside = false;
  async function openSpareLane(): Promise<void> {
    if (isAside || all.aside >= LIMITS.runsAside || services.lifetime.stopping.aborted) return;
    isAside = true;
    all.aside++;
    await startWorkers(services, [{ ...worker, options: { ...worker.options, localConcurrency: 1 } }]);
  }
  async function release(): Promise<void> {
    if (places.length === 0) return;
    for (const leave of places.splice(0)) leave();
    await offerOwedTurns(services);
  }
  all.holders.push(userId);
  try {
    if (isLengthy) {
      if (isFull(all.lengthy)) await openSpareLane();
      places.push(await enter(all.lengthy));
    }
    places.push(await enter(all.threads));
    await work({
      isWanted: () =>
        (all.owed.size > 0 || isFull(all.threads) || all.lengthy.pendingCount > 0) && all.aside < LIMITS.runsAside,
      mayComputeOn(): boolean {
        all.lengthyUsers.set(userId, true);
        return isLengthy || !isFull(all.threads);
      },
      async stepAside(): Promise<void> {
        await release();
        await openSpareLane();
      },
    });
  } finally {
    if (isAside) {
      all.aside--;
      await closeSpareLane(services, worker.queue.name);
    }
    await release();
  }
}
