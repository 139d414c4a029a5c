import { setFlagsFromString } from 'node:v8';

/** V8's defaults spend memory freely. Set here, so that they hold however the server is started. */
export async function startWithSmallHeap(start: () => Promise<void>): Promise<void> {
  // Garbage may otherwise grow to three times the live heap, which many open streams make large.
  setFlagsFromString('--heap-growing-percent=30');
  // Loading the modules would swell the young generation, and an idle server would keep it so. Load still grows it.
  setFlagsFromString('--semi-space-growth-factor=1');
  await start();
  setFlagsFromString('--semi-space-growth-factor=2');
}
