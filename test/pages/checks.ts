import axe from 'axe-core';
import type { Frame, Page } from 'playwright-core';

/** Breaks out of text, of a quoted attribute and of a text area, wherever it is not escaped. */
export const MARKUP = `"'></textarea><img src=x onerror=alert(1)>`;

/** What axe finds against WCAG 2.2 A and AA and its own best practices, from serious upwards. */
export async function seriousViolations(frame: Page | Frame) {
  if (!(await frame.evaluate('window.axe !== undefined'))) await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'], preload: false, rules: { 'target-size': { enabled: true } } })`,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' | ')}`);
}

/** Collects script errors, dialogs, refusals by the content security policy, and requests to other origins. */
export function watchForTrouble(page: Page, origin?: string) {
  const trouble: string[] = [];
  page.on('pageerror', (error) => trouble.push(`${page.url()}: ${error.message}`));
  page.on('dialog', (dialog) => {
    trouble.push(`${page.url()}: a dialog opened`);
    void dialog.dismiss();
  });
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) trouble.push(`${page.url()}: ${message.text()}`);
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) trouble.push(`${page.url()}: requested ${request.url()}`);
  });
  return trouble;
}
