import type { NextFunction, Response } from 'express';
import { Refusal } from './errors.ts';

export interface Fault {
  /** Tested against `METHOD /path`. Without it, every request matches. */
  on?: RegExp | string;
  /** How many requests it strikes. Without it, all of them. */
  times?: number;
  status?: number;
  reason?: string;
  message?: string;
  headers?: Record<string, string>;
  /** Sent in place of Google's answer: a string as HTML, anything else as JSON. */
  body?: unknown;
  /** Closes the connection without an answer. */
  drop?: boolean;
  /** Holds the request until this settles. With nothing else set, it is then served as usual. */
  until?: Promise<unknown>;
  /** Carries the request out first, so that only the answer is lost. */
  applied?: boolean;
}

export function takeFault(faults: Fault[], request: string) {
  const fault = faults.find(
    ({ on = '', times }) => times !== 0 && (typeof on === 'string' ? request.includes(on) : on.test(request)),
  );
  if (fault?.times) fault.times -= 1;
  return fault;
}

export async function strike(fault: Fault, res: Response, next: NextFunction) {
  await fault.until;
  if (!fault.status && !fault.drop && fault.body === undefined) return next();
  const { json } = res;
  const answer = () => {
    res.json = json;
    if (fault.drop) return res.destroy();
    const status = fault.status ?? 200;
    return res
      .status(status)
      .set(fault.headers ?? {})
      .send(fault.body ?? new Refusal(status, fault.reason ?? 'backendError', fault.message).body);
  };
  if (!fault.applied) return answer();
  res.json = answer;
  return next();
}
