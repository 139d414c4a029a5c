import { hash } from 'node:crypto';
import { forget, once } from '../../core/once.ts';
import { createSecrets, hashToken } from '../../platform/secrets.ts';
import type { PublicVisit } from '../route.ts';
import type { Rendered } from '../send.tsx';
import { ticketHolder } from './ticket.ts';

function contentOf({ req, form, formList, allFiles }: PublicVisit): string {
  const texts = Object.keys(form).map((name) => [name, formList(name)]);
  const uploads = allFiles.map(({ name, bytes }) => [name, hash('sha256', bytes)]);
  return JSON.stringify([req.url, texts, uploads]);
}

/**
 * Answers a second tap or a reload as the first was answered, without acting again. An answer may show a new
 * secret or start a session, so it is stored under a key that only the same form from the same browser yields.
 */
export async function submitOnce(visit: PublicVisit, act: () => Promise<Rendered>): Promise<Rendered> {
  const holder = ticketHolder(visit);
  if (holder === undefined) return act();
  const { services, user, res } = visit;
  const secret = services.secrets.digest('form', contentOf(visit));
  const box = createSecrets(secret, services.clock);
  const request = { kind: 'form', userId: null, key: hashToken(secret) };
  let first: Rendered | undefined;
  const { answer } = await once(services, request, async () => {
    first = await act();
    const cookies = res.getHeader('set-cookie');
    // A download changes nothing, and neither did a stranger who was not signed in by it.
    const changedSomething = (first.kind === 'page' || first.kind === 'redirect') && (user || cookies);
    return changedSomething ? box.encrypt('form', JSON.stringify([first, cookies ?? []])) : null;
  });
  if (answer === null) await forget(services, request);
  if (first) return first;
  if (answer === null) return act();
  const [rendered, cookies]: [Rendered, string[]] = JSON.parse(await box.decrypt('form', answer));
  // The page may show a secret, and the person may have signed out since.
  if (rendered.kind === 'page' && holder && holder !== user?.id) return { kind: 'redirect', location: visit.back };
  // The browser gave up on the first answer, and with it the cookies.
  res.append('set-cookie', cookies);
  return rendered;
}
