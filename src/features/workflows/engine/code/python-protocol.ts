import type { JsonObject } from '../json.ts';

export const PYTHON_MEMORY_BYTES = 256 * 1024 * 1024;

/** How the process tells its parent why it ended itself. */
export const WATCHDOG_SIGNALS = { time: 'SIGTERM', memory: 'SIGKILL' } as const;

/** Without `call`, the source is only compiled. */
export interface PythonJob {
  source: string;
  timeLimitMs: number;
  call?: { dataText: string; node: JsonObject; now: number };
}

export interface PythonUses {
  readsClock: boolean;
  /** The top-level keys whose values the code can read, and those that it can only add to. Absent if it can read any. */
  keys?: { reads: string[]; appends: string[] };
}

/** `uses` answers a job that only compiles. */
export type PythonReply =
  { text: string; uses?: PythonUses } | { error: { type: string; message: string; line?: number } };
