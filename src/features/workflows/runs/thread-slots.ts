import pLimit from 'p-limit';
import { startWorkers, type Worker } from '../../../core/jobs.ts';
import { perApp, type Services } from '../../../core/services.ts';
import { LIMITS } from '../limits.ts';
import { offerTurn } from './queues.ts';

const slots = perApp(() => ({
  threads: pLimit(LIMITS.threads),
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
  /** Gives the slot to another run, while the job, whose heartbeat guards against a crash, stays in hand. */
  stepAside(): Promise<void>;
}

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

/** `worker` is the one whose job this is. It gets a spare lane for as long as the job has stepped aside. */
export async function withThreadSlot(
  services: Services,
  worker: Worker,
  userId: string,
  work: (slot: ThreadSlot) => Promise<void>,
): Promise<void> {
  const all = slots(services);
  all.holders.push(userId);
  const freeThread = await new Promise<() => void>((granted) => all.threads(() => new Promise<void>(granted)));
  let isHeld = true;
  let isAside = false;
  async function release(): Promise<void> {
    if (!isHeld) return;
    isHeld = false;
    freeThread();
    all.holders.splice(all.holders.indexOf(userId), 1);
    await offerOwedTurns(services);
  }
  try {
    await work({
      isWanted: () => (all.owed.size > 0 || all.holders.length >= LIMITS.threads) && all.aside < LIMITS.runsAside,
      async stepAside(): Promise<void> {
        await release();
        if (services.lifetime.stopping.aborted) return;
        isAside = true;
        all.aside++;
        await startWorkers(services, [{ ...worker, options: { ...worker.options, localConcurrency: 1 } }]);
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
