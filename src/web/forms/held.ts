import { once, type RequestKey, recall } from '../../core/once.ts';
import { findUser } from '../../core/users.ts';
import { createSecrets, hashToken } from '../../platform/secrets.ts';
import type { Refusal } from '../page-state.ts';
import { type Reply, redirect } from '../reply.ts';
import type { PublicVisit } from '../route.ts';
import { submissionOf } from '../submission.ts';
import { ticketHolder } from './ticket.ts';

const RESUME = /[?&]_resume=([\w-]+)$/;

const keyOf = (userId: string, secret: string): RequestKey => ({ kind: 'held form', userId, key: hashToken(secret) });

export const signInFor = (path: string): Reply =>
  redirect(path === '/' ? '/sign-in' : `/sign-in?next=${encodeURIComponent(path)}`);

/** Keeps a form whose session has ended, and leads through signing in back to its page. */
export async function holdForm(visit: PublicVisit): Promise<Reply> {
  const { services, form, formList, back, req } = visit;
  const userId = ticketHolder(visit);
  if (!userId || !(await findUser(services, userId))) return signInFor(back);
  const texts = Object.keys(form)
    .filter((name) => !/password/.test(name))
    .flatMap((name) => formList(name).map((value) => [name, value]));
  const secret = services.secrets.digest('held form', form._once ?? '');
  await once(services, keyOf(userId, secret), () =>
    createSecrets(secret, services.clock).encrypt('form', JSON.stringify([req.url, texts])),
  );
  return signInFor(`${back}${back.includes('?') ? '&' : '?'}_resume=${secret}`);
}

/** Takes the mark of a held form off the request's address, and returns the form if it is this person's. */
export async function resumeForm({ services, user, req, query }: PublicVisit): Promise<Refusal | undefined> {
  const secret = RESUME.exec(req.url)?.[1];
  if (!secret || !user) return undefined;
  req.url = req.url.replace(RESUME, '');
  delete query._resume;
  const held = await recall<string>(services, keyOf(user.id, secret));
  if (!held) return undefined;
  const [action, texts] = JSON.parse(await createSecrets(secret, services.clock).decrypt('form', held));
  const message = 'You had been signed out, so that was not done. Anything you typed is below: send it again.';
  return { ...submissionOf(texts), action, message, status: 200 };
}
