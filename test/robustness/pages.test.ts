import { expect, it } from 'vitest';
import { routes } from '../../src/web/pages/index.ts';
import { CALLBACK, register } from '../auth/oauth-client.ts';
import { signedInVisitor, type Visitor } from '../support/visitor.ts';
import { awkwardText, mutationOf, sample, tries } from './awkward.ts';
import { probes, useSeededApp } from './seeded-app.ts';

const { app, seed, bugsFrom } = useSeededApp();
const slow = { timeout: tries(300_000).numRuns };
const QUERY_NAMES = 'q cursor status project tag line revision version step steps_after next code state for'.split(' ');

interface Request {
  method: string;
  path: string;
  fields: Record<string, string>;
}

/** Short enough for a URL. */
const urlText = awkwardText.map((text) => text.slice(0, 1200).toWellFormed());
const attribute = (tag: string, name: string) =>
  new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1].replaceAll('&quot;', '"').replaceAll('&amp;', '&');

/** Each form with the values that it shows, and something in its required fields. */
function formsIn(html: string, path: string): Request[] {
  return [...html.matchAll(/(<form[^>]*>)(.*?)<\/form>/gs)].map(([, tag, inside]) => {
    const controls = [...inside.matchAll(/<(?:input|select|textarea|button)[^>]* name=[^>]*>(?:<option[^>]*>)?/g)];
    const fields = controls.map(([control]) => [
      attribute(control, 'name'),
      attribute(control, 'value') ?? (control.includes(' required') ? 'Typed' : ''),
    ]);
    const method = attribute(tag, 'method') ?? 'get';
    return { method, path: attribute(tag, 'action') ?? path, fields: Object.fromEntries(fields) };
  });
}

function withOneChanged(request: Request, names: string[], times: number): Request[] {
  return names.flatMap((name) =>
    sample(request.method === 'get' ? urlText : awkwardText, times).map((text) => ({
      ...request,
      fields: { ...request.fields, [name]: text },
    })),
  );
}

async function send(visitor: Visitor, { method, path, fields }: Request) {
  const { status } = await (method === 'get'
    ? visitor.get(`${path.split('?')[0]}?${new URLSearchParams(fields)}`)
    : visitor.post(path, fields));
  expect.soft(status, `${method} ${path.slice(0, 100)} ${JSON.stringify(fields).slice(0, 300)}`).toBeLessThan(500);
}

const csrfToken = async (visitor: Visitor) =>
  /name="_csrf" value="(.*?)"/.exec((await visitor.get('/settings')).html)?.[1] ?? '';
const settingsPages = routes.filter(({ method, path }) => method === 'get' && /^\/settings[^:]*$/.test(path));

it.each(probes)('meets no bug in the pages and forms of %s', slow, async (name, probe) => {
  const { owner, pages = [] } = await seed(probe);
  const visitor = await signedInVisitor(app, owner);
  const requests = new Map<string, Request[]>();
  for (const path of name === 'account' ? settingsPages.map((route) => route.path) : pages) {
    requests.set(path, withOneChanged({ method: 'get', path, fields: {} }, QUERY_NAMES, 1));
    for (const form of formsIn((await visitor.get(path)).html, path).filter((each) => each.path !== '/sign-out')) {
      const names = Object.keys(form.fields).filter((field) => field !== '_csrf');
      requests.set(`${form.method} ${form.path.replace(/\d+/, '')}`, withOneChanged(form, names, 5));
    }
  }
  const removes = ({ path }: Request) => Number(/delete|remove|revoke|discard|unlink|approve/.test(path));
  const inputs = [...requests.values()].flat().sort((a, b) => removes(a) - removes(b));
  expect(inputs.length).toBeGreaterThan(0);
  expect(await bugsFrom(inputs, (request) => send(visitor, request))).toEqual([]);
});

it('meets no bug in the address of any route', slow, async () => {
  const visitor = await signedInVisitor(app, (await seed(probes[0][1])).owner);
  const _csrf = await csrfToken(visitor);
  const inputs = routes
    .filter(({ path }) => path.includes(':'))
    .flatMap(({ method, path }) =>
      ['2147483648', '1', ...sample(urlText, 8)].map((text) => ({
        method,
        path: path.replace(/:\w+/g, encodeURIComponent(text) || '-'),
        fields: { _csrf },
      })),
    );
  expect(await bugsFrom(inputs, (request) => send(visitor, request))).toEqual([]);
});

it('meets no bug in sign-in and OAuth', slow, async () => {
  const visitor = await signedInVisitor(app, (await seed(probes[0][1])).owner);
  const { client_id } = await register(app.url);
  const client = { client_id, redirect_uri: CALLBACK, resource: `${app.url}/mcp`, scope: 'todos:read' };
  const challenge = { code_challenge: 'a'.repeat(43), code_challenge_method: 'S256' };
  const _csrf = await csrfToken(visitor);
  const working: [string, string, object][] = [
    ['get', '/authorize', { ...client, ...challenge, response_type: 'code', state: 's', prompt: '', max_age: '' }],
    ['post', '/token', { ...client, grant_type: 'authorization_code', code: 'c', code_verifier: 'v'.repeat(43) }],
    ['post', '/token', { client_id, grant_type: 'refresh_token', refresh_token: 'r' }],
    ['post', '/revoke', { client_id, token: 't' }],
    ['post', '/sign-in', { _csrf, email: 'a@example.com', password: 'p', next: '/' }],
  ];
  const inputs = working.flatMap(([method, path, fields]) =>
    withOneChanged({ method, path, fields } as Request, Object.keys(fields), 6),
  );
  const metadata = {
    client_name: 'A',
    redirect_uris: [CALLBACK],
    scope: 'todos:read',
    grant_types: ['authorization_code'],
  };
  expect([
    ...(await bugsFrom(inputs, (request) => send(visitor, request))),
    ...(await bugsFrom(sample(mutationOf(metadata), 40), async (given) =>
      expect.soft((await register(app.url, given as object)).status).toBeLessThan(500),
    )),
  ]).toEqual([]);
});
