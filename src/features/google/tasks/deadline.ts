import { setTimeout as sleep } from 'node:timers/promises';
import { GoogleFailure } from '../client/failures.ts';

/** Settles when it is too late. */
export type Deadline = Promise<void>;

/** How long an answer waits when Google is only one of its sources. */
export const USUAL_WAIT_MS = 3000;

export function deadlineIn(milliseconds: number): Deadline {
  return sleep(milliseconds, undefined, { ref: false });
}

/** A reading that comes too late goes on, and serves the next call from the cache. */
export function beforeDeadline<Value>(work: Promise<Value>, deadline?: Deadline): Promise<Value> {
  if (!deadline) return work;
  return Promise.race([work, deadline.then(() => Promise.reject(new GoogleFailure('google_timeout')))]);
}
