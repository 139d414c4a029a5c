import type { Principal } from '../core/context.ts';
import { AppError } from '../core/errors.ts';
import { perApp, type Services } from '../core/services.ts';
import { inLane } from '../core/turns.ts';
import { ACCESS_CHANGED } from '../core/users.ts';

/** Revocation is signalled at once. This bounds the delay when the signal is lost. */
const RECHECK_MS = 2000;

interface OpenCall {
  principal: Principal;
  isSlow: boolean;
  checking?: Promise<void>;
  end(revoked: AppError): void;
}

const openCalls = perApp(
  (services) => {
    const calls = new Set<OpenCall>();
    /** One look for all the calls of a token, of which a flood may have thousands waiting. */
    function recheck(which: (call: OpenCall) => boolean): void {
      const looks = new Map<string | undefined, Promise<void> | undefined>();
      for (const call of [...calls].filter(which)) {
        const { accessId, holdAccess } = call.principal;
        if (!looks.has(accessId)) looks.set(accessId, holdAccess?.(services));
        // While the database is away, nothing can be revoked.
        call.checking = looks.get(accessId)?.catch((error) => {
          if (error instanceof AppError) call.end(error);
        });
      }
    }
    services.signals.on(ACCESS_CHANGED, (userId) => recheck(({ principal }) => principal.user.id === userId));
    const timer = setInterval(() => {
      recheck(({ isSlow }) => isSlow);
      for (const call of calls) call.isSlow = true;
    }, RECHECK_MS).unref();
    return { calls, timer };
  },
  ({ timer }) => clearInterval(timer),
);

/** Runs `work` in the caller's turn. Fails as soon as their access is revoked, and tells the work to stop. */
export function whileAllowed<Result>(
  { services, principal, mayWaitOutside }: { services: Services; principal: Principal; mayWaitOutside: boolean },
  hungUp: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const { calls } = openCalls(services);
  const stop = new AbortController();
  if (hungUp.aborted) stop.abort(hungUp.reason);
  hungUp.addEventListener('abort', () => stop.abort(hungUp.reason));
  return new Promise((resolve, reject) => {
    function end(revoked: AppError): void {
      reject(revoked);
      stop.abort(revoked);
    }
    const call: OpenCall = { principal, isSlow: false, end };
    calls.add(call);
    // Its access may have been revoked while it waited.
    const begin = async (): Promise<Result> =>
      stop.signal.reason instanceof AppError ? Promise.reject(stop.signal.reason) : work(stop.signal);
    inLane(services, principal.user.id, begin, { mayWaitOutside })
      .finally(() => {
        calls.delete(call);
        // What was read after a revocation must not get out while that is being checked.
        return call.checking;
      })
      .then(resolve, reject);
  });
}
