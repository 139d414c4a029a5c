import { hash } from 'node:crypto';
import { forget, once } from '../../core/once.ts';
import { createSecrets, hashToken } from '../../platform/secrets.ts';
import type { PublicVisit } from '../route.ts';
import type { Rendered } from '../send.tsx';
import { ticketHolder } from './ticket.ts';

function contentOf({ req, form, formList, files }: PublicVisit): string {
  const texts = Object.keys(form).map((name) => [name, formList(name)]);
  const uploads = Object.values(files)
    .flat()
    .map(({ name, bytes }) => [name, hash('sha256', bytes)]);
  return JSON.stringify([req.url, texts, uploads]);
}

/**
 * Answers a second tap or a reload as the first was answered, without acting again. An answer may show a new
 * secret or start a session, so it is stored under a key that only the same form from the same browser yields.
 */
export async function submitOnce(visit: PublicVisit, act: () => Promise<Rendered>): Promise<Rendered> {
  const holder = ticketHolder(visit);
  // A form of someone who has since signed out must not show its answer to the browser's next user.
  if (holder === undefined || (holder !== '' && holder !== visit.user?.id)) return act();
  const { services, res } = visit;
  const secret = services.secrets.digest('form', contentOf(visit));
  const box = createSecrets(secret, services.clock);
  const request = { kind: 'form', userId: holder || null, key: hashToken(secret) };
  let first: Rendered | undefined;
  const { answer } = await once(services, request, async () => {
    first = await act();
    const isPage = first.kind === 'page' || first.kind === 'redirect';
    return isPage ? box.encrypt('form', JSON.stringify([first, res.getHeader('set-cookie') ?? []])) : null;
  });
  if (answer === null) {
    // A download changes nothing, and may be asked for again.
    await forget(services, request);
    return first ?? act();
  }
  if (first) return first;
  // The browser gave up on the first answer, and with it the cookies.
  const [rendered, cookies] = JSON.parse(await box.decrypt('form', answer));
  res.append('set-cookie', cookies);
  return rendered;
}
