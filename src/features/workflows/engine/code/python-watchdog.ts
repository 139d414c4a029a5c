import { workerData } from 'node:worker_threads';
import { PYTHON_MEMORY_BYTES, WATCHDOG_SIGNALS } from './python-protocol.ts';

// A thread of the Python process. Some native operations, such as 9 ** 9 ** 9, never look at the interpreter's
// limits, and the thread that asked for them may be gone by now.
const deadline: BigInt64Array = workerData;

setInterval(() => {
  const due = Atomics.load(deadline, 0);
  if (due === 0n) return;
  if (Date.now() > due) process.kill(process.pid, WATCHDOG_SIGNALS.time);
  if (process.memoryUsage.rss() > 4 * PYTHON_MEMORY_BYTES) process.kill(process.pid, WATCHDOG_SIGNALS.memory);
}, 100);
