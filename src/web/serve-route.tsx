import type { Request, RequestHandler, Response } from 'express';
import { findSessionUser } from '../auth/browser-sessions.ts';
import { assertStorable } from '../core/arguments.ts';
import { AppError } from '../core/errors.ts';
import { asAppError, INTERNAL_ERROR, invoke } from '../core/invoke.ts';
import { rateLimited, requestLimiter } from '../core/request-limit.ts';
import type { Services } from '../core/services.ts';
import { UnreadableBodyError } from '../platform/body.ts';
import { ProblemPage } from './components/layout.tsx';
import { cookiesOf } from './cookies.ts';
import type { Refusal } from './page-state.ts';
import { localPath, type Reply, redirect, view } from './reply.ts';
import type { PublicVisit, Route } from './route.ts';
import { sendReply } from './send.tsx';
import { assertSameSite, browserContext } from './session.ts';
import { noSubmission, readSubmission } from './submission.ts';

const STATUS_BY_CODE: Record<string, number> = {
  [INTERNAL_ERROR]: 500,
  unauthorized: 401,
  forbidden: 403,
  form_expired: 403,
  too_large: 413,
  rate_limited: 429,
};

const statusOf = ({ code }: AppError): number => STATUS_BY_CODE[code] ?? (code.endsWith('not_found') ? 404 : 400);

function beginVisit(services: Services, req: Request, res: Response): PublicVisit {
  return {
    ...noSubmission,
    services,
    user: undefined,
    params: req.params as Record<string, string>,
    query: Object.fromEntries(new URLSearchParams(req.url.replace(/^[^?]*/, ''))),
    back: '/',
    cookies: cookiesOf(services.config, req, res),
    req,
    res,
  };
}

async function answer(route: Route, visit: PublicVisit): Promise<Reply> {
  const { services, req, res } = visit;
  assertStorable([{ ...visit.params }, visit.query]);
  if (route.access === 'machine') return route.handle(visit);
  const token = visit.cookies.get('session');
  const user = token ? await findSessionUser(services, token) : undefined;
  visit.user = user;
  if (route.access === 'user' && !user) {
    return redirect(
      req.method === 'GET' && req.url !== '/' ? `/sign-in?next=${encodeURIComponent(req.url)}` : '/sign-in',
    );
  }
  const wait = user ? await requestLimiter(services)(user.id) : 0;
  if (wait > 0) throw rateLimited(services, wait);
  if (req.method === 'POST') {
    Object.assign(visit, await readSubmission(req, user !== undefined));
    visit.back = localPath(visit.form._back);
    assertSameSite(visit);
  }
  if (route.access !== 'user' || !user) return (route.handle as (visit: PublicVisit) => Reply | Promise<Reply>)(visit);
  const ctx = browserContext(services, user, res.locals.requestId);
  return route.handle({ ...visit, user, ctx, call: (operation, args) => invoke(operation, args, ctx) });
}

/** `showAgain` serves the request anew after it has been turned into a GET of the form's page. */
export function serveRoute(services: Services, route: Route, showAgain: RequestHandler): RequestHandler {
  return async (req, res, next) => {
    const visit = beginVisit(services, req, res);
    try {
      await sendReply(visit, await answer(route, visit));
    } catch (error) {
      const failure =
        error instanceof UnreadableBodyError
          ? new AppError(error.status === 413 ? 'too_large' : 'invalid_request', error.message)
          : asAppError(error, services.log, res.locals.requestId);
      const [status, message] = [statusOf(failure), failure.explain('page')];
      if (res.headersSent) return void res.end();
      if (route.access === 'machine') return void res.status(status).json({ error: failure.code, message });
      // A forged form must not get its values shown, ready to be sent.
      if (req.method === 'POST' && visit.form._back && failure.code !== 'form_expired') {
        const { form, formList, files } = visit;
        res.locals.refusal = { form, formList, files, message, status, action: req.url } satisfies Refusal;
        return showAgain(Object.assign(req, { method: 'GET', url: visit.back }), res, next);
      }
      await sendReply(visit, view(<ProblemPage status={status} message={message} />, status));
    }
  };
}
