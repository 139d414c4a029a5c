import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { routes } from '../../src/web/pages/index.ts';
import { useGoogle } from '../google/support.ts';
import { chromiumPath, useBrowser } from '../support/browser.ts';
import { MARKUP, seriousViolations, watchForTrouble } from './checks.ts';
import { furnish, TOUR_TIME } from './tour.ts';

/** These answer with a redirect or a file. */
const NOT_PAGES = /^\/$|\/(finish|callback|original)$|^\/auth\/google$|\.\w+$/;
const TIME_FOR_ALL = 600_000;
const TEXT_FIELDS = 'textarea, input:is([type=text], [type=search], [type=email], [type=url])';

describe.skipIf(!chromiumPath)('every page, with markup in all that a user can write', () => {
  const { app, google } = useGoogle({ now: TOUR_TIME });
  const browser = useBrowser();
  let tour: Awaited<ReturnType<typeof furnish>>;
  beforeAll(async () => {
    tour = await furnish(app, google, (text) => `${text} ${MARKUP}`);
  });

  /** One load a page: on a desktop in light, then on a phone in dark. */
  async function faultsOf(page: Page, paths: string[]) {
    const faults = watchForTrouble(page, app.url);
    for (const path of paths) {
      const note = (found: string[]) => faults.push(...found.map((fault) => `${path}: ${fault}`));
      await page.setViewportSize({ width: 1280, height: 800 });
      await page.emulateMedia({ colorScheme: 'light' });
      const status = (await page.goto(path))?.status();
      if (status !== 200) note([`status ${status}`]);
      if ((await page.locator('img[src=x]').count()) > 0) note(['markup became an element']);
      note(await seriousViolations(page));
      await page.setViewportSize({ width: 360, height: 740 });
      await page.emulateMedia({ colorScheme: 'dark' });
      note(await seriousViolations(page));
      if (await page.evaluate('document.documentElement.scrollWidth > innerWidth')) note(['scrolls sideways']);
    }
    return faults;
  }

  it('is on the tour', () => {
    const visited = [...tour.signedIn, ...tour.signedOut, '/interaction/of-authorize'].map((to) => to.split('?')[0]);
    const pages = routes.filter(({ method, path }) => method === 'get' && !NOT_PAGES.test(path));
    const isVisited = (path: string) => visited.some((to) => to?.match(`^${path.replace(/:\w+/g, '[^/]+')}$`));
    expect(pages.map(({ path }) => path).filter((path) => !isVisited(path))).toEqual([]);
  });

  it('is sound before signing in', async () => {
    expect(await faultsOf(await browser.newPage({ baseURL: app.url }), tour.signedOut)).toEqual([]);
  });

  it('is sound when signed in', { timeout: TIME_FOR_ALL }, async () => {
    const page = await browser.signedInPage(app, tour.user);
    expect(await faultsOf(page, tour.signedIn)).toEqual([]);
    await page.goto('/today');
    expect(await page.locator('main').innerText()).toContain(`Approve the cover proof ${MARKUP}`);
  });

  it('is sound when empty', { timeout: TIME_FOR_ALL }, async () => {
    const page = await browser.signedInPage(app, await app.newUser(), { timezoneId: 'Asia/Tokyo' });
    expect(await faultsOf(page, tour.sections)).toEqual([]);
  });

  it('answers markup typed into any of its forms with text', { timeout: TIME_FOR_ALL }, async () => {
    const page = await browser.signedInPage(app, tour.user);
    const faults = watchForTrouble(page, app.url);
    const forms = page.locator('main form', { has: page.locator(TEXT_FIELDS) });
    const sent = new Set<string>();
    for (const path of tour.signedIn) {
      await page.goto(path);
      const actions = await forms.evaluateAll((all) => all.map((form) => form.getAttribute('action') ?? ''));
      for (const [index, action] of actions.entries()) {
        const kind = action.replace(/\d+/g, '');
        if (sent.has(kind)) continue;
        sent.add(kind);
        await page.goto(path);
        const answered = page.waitForEvent('load');
        await forms.nth(index).evaluate(
          (form: HTMLFormElement, [fields, text]) => {
            for (const field of form.querySelectorAll<HTMLInputElement>(fields)) field.value = text;
            form.submit();
          },
          [TEXT_FIELDS, MARKUP] as const,
        );
        await answered;
        if ((await page.locator('img[src=x]').count()) > 0) faults.push(`${action}: markup became an element`);
        if (/The server failed/.test(await page.content())) faults.push(`${action}: the server failed`);
      }
    }
    expect(faults).toEqual([]);
    expect(sent.size).toBeGreaterThan(12);
  });
});
