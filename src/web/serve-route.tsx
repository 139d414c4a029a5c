import type { Request, RequestHandler, Response } from 'express';
import { findSessionUser } from '../auth/browser-sessions.ts';
import { assertStorable } from '../core/arguments.ts';
import type { AppError } from '../core/errors.ts';
import { rateLimited, requestLimiter } from '../core/request-limit.ts';
import type { Services } from '../core/services.ts';
import { inLane } from '../core/turns.ts';
import { ProblemPage } from './components/layout.tsx';
import { cookiesOf } from './cookies.ts';
import { holdForm, resumeForm, signInFor } from './forms/held.ts';
import { submitOnce } from './forms/once.ts';
import { ticketHolder } from './forms/ticket.ts';
import type { Refusal } from './page-state.ts';
import { failureOf, problemOf } from './problem.ts';
import { localPath, type Reply, view } from './reply.ts';
import { type Handler, type PublicVisit, type Route, visitWith } from './route.ts';
import { type Rendered, renderReply, sendRendered } from './send.tsx';
import { assertSameSite, browserContext, mindingNewPassword } from './session.ts';
import { readSubmission, submissionOf } from './submission.ts';

function beginVisit(services: Services, req: Request, res: Response): PublicVisit {
  return {
    ...submissionOf([]),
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

function handle(route: Route, visit: PublicVisit): Reply | Promise<Reply> {
  const { user, req, res } = visit;
  if (route.access === 'user' && !user) return req.method === 'GET' ? signInFor(req.url) : holdForm(visit);
  if (req.method === 'POST') assertSameSite(visit);
  if (route.access !== 'user' || !user) return (route.handle as Handler<PublicVisit>)(visit);
  return route.handle(visitWith(visit, browserContext(visit, user, res.locals.requestId)));
}

/** Without a session, a token or an address's secret stands for the person. */
function callerOf({ cookies, req, params }: PublicVisit): string | undefined {
  return params.token ?? req.headers.authorization ?? cookies.get('session') ?? params.id;
}

/** The turn comes before the session is read, so that a request which waits for it cannot outlast a sign-out. */
function answerInTurn(route: Route, visit: PublicVisit): Promise<Rendered> {
  const caller = callerOf(visit);
  if (!caller) return answer(route, visit);
  return inLane(visit.services, `web ${caller}`, () => answer(route, visit), { mayWaitOutside: true });
}

async function answer(route: Route, visit: PublicVisit): Promise<Rendered> {
  const { services, req, res } = visit;
  assertStorable([{ ...visit.params }, visit.query]);
  if (route.access === 'machine') return renderReply(visit, await route.handle(visit));
  const token = visit.cookies.get('session');
  visit.user = token ? await findSessionUser(services, token) : undefined;
  if (req.method === 'POST') {
    Object.assign(visit, await readSubmission(req, visit.user !== undefined));
    visit.back = localPath(visit.form._back);
    // A body can be held back for minutes, until after a new password has ended the session.
    if (token && visit.user) visit.user = await findSessionUser(services, token);
  }
  const wait = visit.user ? await requestLimiter(services)(visit.user.id) : 0;
  if (wait > 0) throw rateLimited(services, wait);
  const act = async (): Promise<Rendered> => renderReply(visit, await handle(route, visit));
  if (req.method === 'POST')
    return route.harmlessTwice ? act() : submitOnce(visit, () => mindingNewPassword(visit, act));
  res.locals.refusal ??= await resumeForm(visit);
  // A page stores something only on the way back from another site's sign-in.
  return visit.query.code ? mindingNewPassword(visit, act) : act();
}

/** A forged form must not get its values shown, ready to be sent. */
const mayShowAgain = (visit: PublicVisit, failure: AppError): boolean =>
  visit.form._back !== undefined && (failure.code !== 'form_expired' || ticketHolder(visit) === (visit.user?.id ?? ''));

/** `showAgain` serves the request anew after it has been turned into a GET of the form's page. */
export function serveRoute(services: Services, route: Route, showAgain: RequestHandler): RequestHandler {
  return async (req, res, next) => {
    const visit = beginVisit(services, req, res);
    try {
      await sendRendered(visit, await answerInTurn(route, visit));
    } catch (error) {
      const failure = failureOf(error, visit);
      if (res.headersSent) return void res.end();
      if (route.access === 'machine')
        return void res.status(failure.status).json({ error: failure.code, message: failure.explain() });
      const problem = problemOf(failure, visit);
      if (mayShowAgain(visit, failure)) {
        const { form, formList, files } = visit;
        res.locals.refusal = { form, formList, files, ...problem, action: req.url } satisfies Refusal;
        return showAgain(Object.assign(req, { method: 'GET', url: visit.back }), res, next);
      }
      await sendRendered(visit, await renderReply(visit, view(<ProblemPage {...problem} />, problem.status)));
    }
  };
}
