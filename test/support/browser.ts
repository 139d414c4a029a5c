import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll } from 'vitest';
import { startBrowserSession } from '../../src/auth/browser-sessions.ts';
import type { TestApp } from './app.ts';
import { findProgram } from './programs.ts';

export const chromiumPath = findProgram('chromium', 'chromium-browser', 'google-chrome');

/** Use inside `describe.skipIf(!chromiumPath)`. Each page has cookies of its own. */
export function useBrowser() {
  let launching: Promise<Browser> | undefined;
  afterAll(async () => (await launching)?.close());

  async function newPage(options?: BrowserContextOptions) {
    launching ??= chromium.launch({ executablePath: chromiumPath, args: ['--disable-quic', '--disable-gpu'] });
    const page = await (await (await launching).newContext(options)).newPage();
    page.setDefaultTimeout(60_000);
    return page;
  }

  return {
    newPage,
    async signedInPage(app: TestApp, user: { id: string }, options?: BrowserContextOptions) {
      const page = await newPage({ baseURL: app.url, ...options });
      const value = await startBrowserSession(app.services, user.id);
      await page.context().addCookies([{ name: 'minutehand_session', value, url: app.url }]);
      return page;
    },
  };
}
