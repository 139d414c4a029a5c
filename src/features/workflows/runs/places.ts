import pLimit from 'p-limit';
import { startWorkers, type Worker } from '../../../core/jobs.ts';
import { perApp, type Services } from '../../../core/services.ts';
import { LIMITS } from '../limits.ts';

const places = perApp(() => ({ threads: pLimit(LIMITS.threads), aside: 0 }));

/** One of the replica's threads, and the job lane that goes with it. */
export interface Place {
  /** No thread is free, and there is room to wait without one. */
  isWanted(): boolean;
  /** Gives the place to another run, while the job, whose heartbeat guards against a crash, stays in hand. */
  stepAside(): Promise<void>;
}

async function closeSpareLane({ boss }: Services, name: string): Promise<void> {
  const [idlest] = boss
    .getWipData()
    .filter((lane) => lane.name === name && lane.state === 'active' && lane.options.localConcurrency === 1)
    .sort((a, b) => a.count - b.count);
  if (idlest) await boss.offWork(name, { id: idlest.id, wait: false });
}

/** `worker` is the one whose job this is. It gets a spare lane for as long as the job has stepped aside. */
export async function withPlace(
  services: Services,
  worker: Worker,
  work: (place: Place) => Promise<void>,
): Promise<void> {
  const all = places(services);
  const release = await new Promise<() => void>((granted) => all.threads(() => new Promise<void>(granted)));
  let isAside = false;
  try {
    await work({
      isWanted: () => all.threads.activeCount >= LIMITS.threads && all.aside < LIMITS.runsAside,
      async stepAside(): Promise<void> {
        release();
        if (services.lifetime.stopping.aborted) return;
        isAside = true;
        all.aside++;
        await startWorkers(services, [{ ...worker, options: { ...worker.options, localConcurrency: 1 } }]);
      },
    });
  } finally {
    release();
    if (isAside) {
      all.aside--;
      await closeSpareLane(services, worker.queue.name);
    }
  }
}
