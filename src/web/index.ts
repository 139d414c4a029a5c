import { Router } from 'express';
import helmet from 'helmet';
import { AppError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { assetsRouter } from './assets.ts';
import { routes } from './pages/index.ts';
import { reportUntrustedProxy } from './proxy.ts';
import { publicPage } from './route.ts';
import { serveRoute } from './serve-route.tsx';

const notFound = publicPage('/{*path}', () => {
  throw new AppError('page_not_found', 'There is no page at this address.');
});

export const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    // No form-action: Chromium applies it to the redirects after a form, which OAuth needs.
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      imgSrc: ["'self'"],
      manifestSrc: ["'self'"],
      connectSrc: ["'self'"],
      baseUri: ["'none'"],
      frameAncestors: ["'none'"],
    },
  },
  // A client that signs in through a popup must keep its handle on it.
  crossOriginOpenerPolicy: false,
  strictTransportSecurity: { includeSubDomains: false },
  xFrameOptions: { action: 'deny' },
});

export function webRouter(services: Services): Router {
  const pages = Router();
  for (const route of [...routes, notFound]) pages[route.method](route.path, serveRoute(services, route, pages));
  return Router().use(reportUntrustedProxy(services), assetsRouter(), (req, res, next) => {
    res.set('cache-control', 'no-store');
    pages(req, res, next);
  });
}
