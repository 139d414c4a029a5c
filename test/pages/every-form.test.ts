import { beforeAll, expect, it } from 'vitest';
import { useGoogle } from '../google/support.ts';
import { formsOf, proseOf } from '../support/forms.ts';
import { createVisitor, signedInVisitor, type Visitor } from '../support/visitor.ts';
import { furnish, TOUR_TIME } from './tour.ts';

const { app, google } = useGoogle({ now: TOUR_TIME, env: { RATE_LIMIT_PER_MINUTE: '0' } });
let tour: Awaited<ReturnType<typeof furnish>>;
let visitor: Visitor;
let forModels: RegExp;
const forms = new Map<string, { path: string; action: string }>();

const FLAG = /(?<![\w-])--[a-z][\w-]+/;
const VALIDATOR =
  /expected \w+, received|Invalid (input|option|string)|Too (big|small):|Unrecognized key|\bundefined\b|\[object /;

beforeAll(async () => {
  tour = await furnish(app, google);
  visitor = await signedInVisitor(app, tour.user);
  const operations = app.services.catalog.features.flatMap((feature) => feature.operations ?? []);
  const names = operations.map(({ name }) => name).filter((name) => /[_-]/.test(name));
  forModels = new RegExp(
    `.{0,50}(\\b(${names.join('|')})\\b|[Aa]sk the user|${FLAG.source}|${VALIDATOR.source}).{0,50}`,
  );
  for (const path of tour.signedIn)
    for (const { action } of formsOf((await visitor.get(path)).html))
      if (action !== '/sign-out' && !forms.has(action.replace(/\d+/g, '')))
        forms.set(action.replace(/\d+/g, ''), { path, action });
});

const wordsForModels = (where: string, html: string) =>
  forModels
    .exec(proseOf(html))
    ?.slice(0, 1)
    .map((found) => `${where}: ${found}`) ?? [];

/** The form as a fresh load of its page gives it, unless an earlier one has taken it away. */
async function* eachForm() {
  for (const { path, action } of forms.values()) {
    const form = formsOf((await visitor.get(path)).html).find((each) => each.action === action);
    if (form) yield form;
  }
}

const filledWith = (fields: Record<string, string>, text: string) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, name.startsWith('_') ? value : text]));

it('shows no tool name, flag or validator’s words on any page', async () => {
  const found = [];
  for (const path of [...tour.signedIn, ...tour.signedOut])
    found.push(...wordsForModels(path, (await visitor.get(path)).html));
  expect(found).toEqual([]);
});

it('refuses wrong text in every form in a person’s words', async () => {
  const found = [];
  let refused = 0;
  for (const text of ['', '?! 7', 'word '.repeat(5000)])
    for await (const { action, fields } of eachForm()) {
      // A form with nothing to fill in would act, and take others away.
      if (Object.keys(fields).every((name) => name.startsWith('_'))) continue;
      const { status, html } = await visitor.post(action, filledWith(fields, text));
      if (status >= 400) refused++;
      if (status >= 500) found.push(`${action}: the server failed`);
      found.push(...wordsForModels(action, html));
    }
  expect(found).toEqual([]);
  expect(refused).toBeGreaterThan(30);
});

it('acts once on every form that is sent twice', async () => {
  const writes = () =>
    app.logs
      .map((line) => JSON.parse(line))
      .filter(
        ({ msg, surface, operation }) =>
          msg === 'call' && surface === 'web' && app.services.catalog.findOperation(operation)?.effect !== 'read',
      ).length;
  const unfollowing = createVisitor(app.url, () => false);
  for (const [name, value] of visitor.cookies) unfollowing.cookies.set(name, value);
  const faults = [];
  let acted = 0;
  for await (const { action, fields } of eachForm()) {
    const filled = Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, value || (/^(title|name)$/.test(name) ? 'Twice' : '')]),
    );
    const first = await unfollowing.post(action, filled);
    if (first.status >= 400) continue;
    acted++;
    const before = writes();
    const second = await unfollowing.post(action, filled);
    if (writes() > before) faults.push(`${action} wrote again`);
    if (
      second.status !== first.status ||
      second.url.href !== first.url.href ||
      proseOf(second.html) !== proseOf(first.html)
    )
      faults.push(`${action} answered differently`);
    faults.push(...wordsForModels(action, first.html));
  }
  expect(faults).toEqual([]);
  expect(acted).toBeGreaterThan(20);
});
