import { startBrowserSession } from '../../src/auth/browser-sessions.ts';
import type { TestApp } from './app.ts';

/** A browser without scripts, on `fetch`: it keeps cookies, follows redirects and sends forms with their CSRF token. */
export function createVisitor(baseUrl: string, staysOn: (url: URL) => boolean = (url) => url.origin === baseUrl) {
  const cookies = new Map<string, string>();
  let page = { status: 0, url: new URL(baseUrl), html: '', headers: new Headers() };

  async function request(url: URL, init: RequestInit = {}): Promise<typeof page> {
    const cookie = [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');
    const response = await fetch(url, {
      ...init,
      redirect: 'manual',
      headers: { cookie, accept: 'text/html', ...init.headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    const location = response.headers.get('location');
    page = {
      status: response.status,
      url: new URL(location ?? url, url),
      html: await response.text(),
      headers: response.headers,
    };
    return location && staysOn(page.url) ? request(page.url) : page;
  }

  const hiddenValue = (name: string) =>
    new RegExp(`name="${name}" value="([^"]*)"`).exec(page.html)?.[1]?.replaceAll('&amp;', '&') ?? '';

  return {
    cookies,
    /** After a redirect to another site, `url` is where it pointed. */
    get: (path: string | URL) => request(new URL(path, baseUrl)),
    /** Sends a form of the page last opened. A `File` makes it an upload. */
    post(
      path: string,
      fields: Record<string, string | string[] | File | File[]> = {},
      headers: Record<string, string> = {},
    ) {
      const all = Object.entries({
        ...Object.fromEntries(['_csrf', '_once', '_back'].map((name) => [name, hiddenValue(name)])),
        ...fields,
      });
      const body = all.some(([, value]) => [value].flat()[0] instanceof File) ? new FormData() : new URLSearchParams();
      for (const [name, values] of all) for (const value of [values].flat()) body.append(name, value as string);
      return request(new URL(path, baseUrl), { method: 'POST', body, headers });
    },
  };
}

export type Visitor = ReturnType<typeof createVisitor>;

export async function signedInVisitor(app: TestApp, user: { id: string }, staysOn?: (url: URL) => boolean) {
  const visitor = createVisitor(app.url, staysOn);
  visitor.cookies.set('minutehand_session', await startBrowserSession(app.services, user.id));
  return visitor;
}
