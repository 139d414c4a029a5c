import { render } from 'preact-render-to-string';
import { MINUTE } from '../platform/clock.ts';
import { type PageState, PageStateContext, type Refusal } from './page-state.ts';
import type { Reply } from './reply.ts';
import type { PublicVisit } from './route.ts';
import { csrfToken } from './session.ts';

const NOTICE_LENGTH = 400;

async function takeNotice({ cookies, services }: PublicVisit): Promise<string | undefined> {
  const signed = cookies.get('notice');
  if (!signed) return undefined;
  cookies.clear('notice');
  const claims = await services.secrets.verify<{ notice: string }>('notice', signed);
  return typeof claims === 'object' ? claims.notice : undefined;
}

export async function sendReply(visit: PublicVisit, reply: Reply): Promise<void> {
  const { services, cookies, req, res } = visit;
  if (reply.kind === 'redirect') {
    if (reply.notice) {
      const notice = reply.notice.slice(0, NOTICE_LENGTH);
      cookies.set('notice', await services.secrets.sign('notice', { notice }, MINUTE), MINUTE);
    }
    res.redirect(303, reply.location);
  } else if (reply.kind === 'download') {
    res.attachment(reply.fileName).type(reply.contentType).send(Buffer.from(reply.body));
  } else if (reply.kind === 'view') {
    const refusal: Refusal | undefined = res.locals.refusal;
    const state: PageState = {
      config: services.config,
      user: visit.user,
      now: services.clock.now(),
      url: req.method === 'GET' ? req.url : visit.back,
      csrfToken: csrfToken(visit),
      notice: await takeNotice(visit),
      refusal,
    };
    const html = render(<PageStateContext.Provider value={state}>{reply.body}</PageStateContext.Provider>);
    res
      .status(refusal?.status ?? reply.status)
      .type('html')
      .send(`<!doctype html>${html}`);
  }
}
