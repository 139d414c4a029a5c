import { verifyBearer } from '../auth/bearer.ts';
import { ACCESS_CHANGED } from '../core/users.ts';
import type { Exchange } from './exchange.ts';

const RECHECK_MS = 60_000;

/** A notification stream has no end of its own: it ends with its token, with the app, or when nobody reads it. */
export function superviseStream({ res, caller, token }: Exchange, end: () => void): void {
  const { services, principal } = caller;
  const { stopping } = services.lifetime;
  if (res.closed) return;
  if (stopping.aborted) queueMicrotask(end);
  async function recheck(): Promise<void> {
    // While the database is away nothing can be revoked, and no notification is sent.
    if (!(await verifyBearer(services, token).catch(() => principal))) end();
  }
  const stopListening = services.signals.on(ACCESS_CHANGED, (userId) => {
    if (userId === principal.user.id) void recheck();
  });
  const timer = setInterval(() => (res.writableNeedDrain ? res.destroy() : recheck()), RECHECK_MS);
  stopping.addEventListener('abort', end);
  res.once('close', () => {
    stopListening();
    clearInterval(timer);
    stopping.removeEventListener('abort', end);
  });
}
