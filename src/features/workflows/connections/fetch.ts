import { AppError } from '../../../core/errors.ts';
import type { Services } from '../../../core/services.ts';

const MAX_REDIRECTS = 3;

/** The outbound guard's `fetch`, but a redirect may not take the user's data to a host that they never chose. */
export function stayingFetch({ outbound }: Services): typeof fetch {
  return async (input, init) => {
    let url = new URL(input instanceof Request ? input.url : input);
    for (let redirects = 0; ; redirects++) {
      const response = await outbound.fetch(url, { ...init, redirect: 'manual' });
      const location = [301, 302, 307, 308].includes(response.status) && response.headers.get('location');
      if (!location) return response;
      await response.body?.cancel();
      const next = new URL(location, url);
      if (next.origin !== url.origin || redirects === MAX_REDIRECTS) {
        throw new AppError('redirect_refused', `${url.host} redirects to ${next.origin}, which is not followed.`, {
          fix: 'Use the final address in the workflow and its connection.',
        });
      }
      url = next;
    }
  };
}
