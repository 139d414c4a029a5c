import type { Request, RequestHandler } from 'express';
import type { Services } from '../core/services.ts';

export const UNTRUSTED_PROXY =
  'Requests come through a proxy that this server does not trust, so all visitors share one address and its limits on signing in. Set TRUST_PROXY to the number of proxies in front, usually 1.';

export function isFromUntrustedProxy({ config }: Services, { headers }: Request): boolean {
  return config.TRUST_PROXY === 0 && ['x-forwarded-for', 'forwarded', 'x-real-ip'].some((name) => name in headers);
}

/** Once, since anyone can send these headers. */
export function logUntrustedProxy(services: Services): RequestHandler {
  let logged = false;
  return (req, _res, next) => {
    if (!logged && isFromUntrustedProxy(services, req)) {
      logged = true;
      services.log.warn({ proxy: req.socket.remoteAddress }, UNTRUSTED_PROXY);
    }
    next();
  };
}
