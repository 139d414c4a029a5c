import type { JsonObject } from '../json.ts';

export const PYTHON_MEMORY_BYTES = 256 * 1024 * 1024;

/** Without `call`, the source is only compiled. */
export interface PythonJob {
  source: string;
  call?: { dataText: string; node: JsonObject; now: number; timeLimitMs: number };
}

export type PythonReply = { text: string } | { error: { type: string; message: string; line?: number } };
