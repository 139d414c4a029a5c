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

export type PythonReply = { text: string } | { error: { type: string; message: string; line?: number } };
