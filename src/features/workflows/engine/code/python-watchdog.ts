import { workerData } from 'node:worker_threads';
import { cpuMs } from '../awake-clock.ts';
import { PYTHON_MEMORY_BYTES, WATCHDOG_SIGNALS } from './python-protocol.ts';

// A thread of the Python process. Some native operations, such as 9 ** 9 ** 9, never look at the interpreter's
// limits, and the thread that asked for them may be gone by now. The deadline is in CPU time, which a
// suspended machine does not spend.
const deadline: BigInt64Array = workerData;

setInterval(() => {
  const due = Atomics.load(deadline, 0);
  if (due === 0n) return;
  if (cpuMs() > due) process.kill(process.pid, WATCHDOG_SIGNALS.time);
  if (process.memoryUsage.rss() > 4 * PYTHON_MEMORY_BYTES) process.kill(process.pid, WATCHDOG_SIGNALS.memory);
}, 100);
