import { readFileSync } from 'node:fs';
import type { ServerProcess } from '../support/process.ts';

/** The most resident memory that the process has had, from Linux's /proc. */
export function peakMegabytes({ child }: ServerProcess): number {
  return Math.round(
    (Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6,
  );
}
