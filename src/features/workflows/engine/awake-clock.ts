const SAMPLE_MS = 250;

let sampled = { wall: performance.now(), cpu: cpuMs() };
let pausedMs = 0;

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Milliseconds for measuring computing. It runs with the wall clock, but over a long stretch it never gains more than
 * the process has computed, so a suspended machine's pause does not count. Node 20 has no CPU time for one thread.
 */
export function awakeNow(): number {
  const wall = performance.now();
  if (wall - sampled.wall > SAMPLE_MS) {
    const cpu = cpuMs();
    pausedMs += Math.max(wall - sampled.wall - Math.max(cpu - sampled.cpu, SAMPLE_MS), 0);
    sampled = { wall, cpu };
  }
  return wall - pausedMs;
}
