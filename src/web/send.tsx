import { pipeline } from 'node:stream/promises';
import type { VNode } from 'preact';
import { render } from 'preact-render-to-string';
import type { Services } from '../core/services.ts';
import { MINUTE } from '../platform/clock.ts';
import { ProblemPage } from './components/layout.tsx';
import { issueTicket } from './forms/ticket.ts';
import { type PageState, PageStateContext, type Refusal } from './page-state.ts';
import type { Reply } from './reply.ts';
import type { PublicVisit } from './route.ts';
import { csrfToken } from './session.ts';

const NOTICE_LENGTH = 400;

function renderPage(state: PageState, body: VNode): string {
  return `<!doctype html>${render(<PageStateContext.Provider value={state}>{body}</PageStateContext.Provider>)}`;
}

/** For failures outside our own routes, where nobody is known to be signed in. */
export function renderProblem({ config, clock }: Services, status: number, message: string): string {
  const state = { config, now: clock.now(), url: '/', csrfToken: '' };
  return renderPage(state, <ProblemPage status={status} message={message} />);
}

async function takeNotice({ cookies, services }: PublicVisit): Promise<string | undefined> {
  const signed = cookies.get('notice');
  if (!signed) return undefined;
  cookies.clear('notice');
  const claims = await services.secrets.verify<{ notice: string }>('notice', signed);
  return typeof claims === 'object' ? claims.notice : undefined;
}

/** A reply that needs nothing more from the request. A page or a redirect is plain data, which can be sent again. */
export type Rendered =
  | { kind: 'page'; html: string; status: number }
  | { kind: 'redirect'; location: string }
  | Exclude<Reply, { kind: 'view' | 'redirect' }>;

export async function renderReply(visit: PublicVisit, reply: Reply): Promise<Rendered> {
  const { services, cookies, req, res } = visit;
  if (reply.kind === 'redirect' && reply.notice) {
    const notice = reply.notice.slice(0, NOTICE_LENGTH);
    cookies.set('notice', await services.secrets.sign('notice', { notice }, MINUTE), MINUTE);
  }
  if (reply.kind !== 'view') return reply;
  const refusal: Refusal | undefined = res.locals.refusal;
  const state: PageState = {
    config: services.config,
    user: visit.user,
    now: services.clock.now(),
    url: req.method === 'GET' ? req.url : visit.back,
    csrfToken: csrfToken(visit),
    ticket: issueTicket(visit),
    notice: await takeNotice(visit),
    refusal,
  };
  return { kind: 'page', html: renderPage(state, reply.body), status: refusal?.status ?? reply.status };
}

export async function sendRendered({ res, services }: PublicVisit, reply: Rendered): Promise<void> {
  if (reply.kind === 'redirect') res.redirect(303, reply.location);
  else if (reply.kind === 'page') res.status(reply.status).type('html').send(reply.html);
  else if (reply.kind === 'download') {
    const { fileName, contentType, body } = reply;
    res.attachment(fileName).type(contentType);
    if (typeof body === 'string' || body instanceof Uint8Array) res.send(Buffer.from(body));
    // A failure cuts the connection, so that the browser does not keep half a file as a whole one.
    else await pipeline(body, res).catch((err) => services.log.warn({ err }, 'download broken off'));
  }
}
