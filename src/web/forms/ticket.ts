import { randomToken } from '../../platform/secrets.ts';
import type { PublicVisit } from '../route.ts';
import { browserId } from '../session.ts';

const signature = (visit: PublicVisit, text: string): string =>
  visit.services.secrets.digest('form-ticket', `${browserId(visit)} ${text}`);

/** Names one showing of a page. Unlike the CSRF token, it outlives the session. */
export function issueTicket(visit: PublicVisit): string {
  const text = `${visit.user?.id ?? ''}.${randomToken().slice(0, 16)}`;
  return `${text}.${signature(visit, text)}`;
}

/** Whom the form was shown to (empty for nobody), if this site showed it in this browser. */
export function ticketHolder(visit: PublicVisit): string | undefined {
  const [userId, nonce, given] = (visit.form._once ?? '').split('.');
  const fromHere = (visit.req.headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  return fromHere && given === signature(visit, `${userId}.${nonce}`) ? userId : undefined;
}
