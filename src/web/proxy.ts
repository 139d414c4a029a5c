import type { Request, RequestHandler } from 'express';
import { warnOwners } from '../auth/owner.ts';
import type { Services } from '../core/services.ts';

export const UNTRUSTED_PROXY =
  'Requests come through a proxy that this server does not trust, so all visitors share one address and its limits on signing in. Set TRUST_PROXY to the number of proxies in front, usually 1.';

export function isFromUntrustedProxy({ config }: Services, { headers }: Request): boolean {
  return config.TRUST_PROXY === 0 && ['x-forwarded-for', 'forwarded', 'x-real-ip'].some((name) => name in headers);
}

/** Once, and with a doubt, since anyone can send these headers. */
export function reportUntrustedProxy(services: Services): RequestHandler {
  let reported = false;
  return async (req, _res, next) => {
    if (!reported && isFromUntrustedProxy(services, req)) {
      reported = true;
      const proxy = req.socket.remoteAddress;
      const body = `${UNTRUSTED_PROXY} The proxy is at ${proxy}. If that is not yours, a visitor has only posed as one: change nothing.`;
      services.log.warn({ proxy }, body);
      await warnOwners(services, { key: 'proxy', title: 'A proxy is not trusted', body }).catch((err) =>
        services.log.error({ err }, 'the owners were not told of the proxy'),
      );
    }
    next();
  };
}
