// npx tsx test/pages/screenshots.ts FOLDER [PATH_PATTERN]: every page with invented data, at desktop and phone width.
import { chromium } from 'playwright-core';
import { startBrowserSession } from '../../src/auth/browser-sessions.ts';
import { GoogleStandIn } from '../google/stand-in/index.ts';
import { startTestApp } from '../support/app.ts';
import { chromiumPath } from '../support/browser.ts';
import { furnish, TOUR_TIME } from './tour.ts';

const [folder = 'screenshots', pattern = ''] = process.argv.slice(2);
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  phone: { viewport: { width: 390, height: 800 }, colorScheme: 'dark' },
} as const;

const google = new GoogleStandIn();
const app = await startTestApp({ now: TOUR_TIME, env: (await google.listen()).env });
google.now = () => app.clock.now().getTime();
const browser = await chromium.launch({ executablePath: chromiumPath });
try {
  const { user, signedIn, signedOut } = await furnish(app, google);
  const cookie = { name: 'minutehand_session', value: await startBrowserSession(app.services, user.id), url: app.url };
  for (const [screen, options] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ baseURL: app.url, ...options });
    for (const [index, path] of [...signedOut, ...signedIn].entries()) {
      if (path === signedIn[0]) await page.context().addCookies([cookie]);
      if (!new RegExp(pattern).test(path)) continue;
      await page.goto(path);
      const name = `${screen}-${String(index).padStart(2, '0')}${path.replace(/\W+/g, '-').slice(0, 24)}`;
      await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
    }
  }
} finally {
  await browser.close();
  await app.stop();
  await google.stop();
}
