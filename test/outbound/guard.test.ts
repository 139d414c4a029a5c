import { expect, onTestFinished, test } from 'vitest';
import { createOutbound, OutboundRefusedError } from '../../src/platform/outbound/index.ts';
import { loopback } from './loopback.ts';

function guard(...allow) {
  const outbound = createOutbound(allow);
  onTestFinished(() => outbound.close());
  return outbound;
}

const redirectTo = (location, status = 302) =>
  loopback((_, response) => response.writeHead(status, { location }).end());

test.each(['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'refuses loopback spelled %s without connecting',
  async (host) => {
    const server = await loopback();
    for (const scheme of ['http', 'https']) {
      const error = await guard()
        .fetch(`${scheme}://${host}:${server.port}/secret-path`)
        .catch((caught) => caught);
      expect(error).toBeInstanceOf(OutboundRefusedError);
      expect(error.message).toContain('OUTBOUND_ALLOW');
      expect(error.message).not.toContain('secret-path');
    }
    expect(server.connections()).toBe(0);
  },
);

test('reaches a listed host, taking and giving the standard classes', async () => {
  const server = await loopback();
  const request = new Request(`http://localhost:${server.port}/a`, { method: 'POST', body: '明日' });
  const response = await guard('localhost').fetch(request);
  expect(response).toBeInstanceOf(Response);
  expect(await response.text()).toBe('ok');
  expect(server.requests).toMatchObject([{ method: 'POST', url: '/a', body: '明日' }]);
});

test('refuses a redirect to a port that is not listed', async () => {
  const hidden = await loopback();
  const listed = await redirectTo(hidden.url);
  await expect(guard(listed.host).fetch(listed.url)).rejects.toThrow(OutboundRefusedError);
  expect(listed.requests).toHaveLength(1);
  expect(hidden.connections()).toBe(0);
});

test('drops every credential when a redirect leaves the origin, and keeps them when it stays', async () => {
  const other = await loopback();
  const first = await loopback(({ url }, response) =>
    response.writeHead(307, { location: url === '/' ? '/moved' : other.url }).end(),
  );
  const secrets = { authorization: 'Bearer hush', cookie: 'a=hush', 'x-api-key': 'hush' };
  const headers = { ...secrets, 'content-type': 'application/json' };
  await guard(first.host, other.host).fetch(first.url, { method: 'POST', headers, body: '{}' });
  expect(first.requests[1]).toMatchObject({ url: '/moved', headers });
  expect(other.requests).toMatchObject([{ body: '{}', headers: { 'content-type': 'application/json' } }]);
  expect(JSON.stringify(other.requests)).not.toContain('hush');
});

test('hands back a redirect when asked to', async () => {
  const other = await loopback();
  const first = await redirectTo(`${other.url}/`);
  const response = await guard(first.host, other.host).fetch(first.url, { redirect: 'manual' });
  expect([response.status, response.headers.get('location')]).toEqual([302, `${other.url}/`]);
  expect(other.connections()).toBe(0);
});

test("a caller's own dispatcher does not replace the guard", async () => {
  const server = await loopback();
  const { Agent } = await import('undici');
  await expect(guard().fetch(server.url, { dispatcher: new Agent() })).rejects.toThrow(OutboundRefusedError);
});

test('refuses what is not a plain web URL without quoting it', async () => {
  const server = await loopback();
  for (const url of ['data:text/plain,hush', 'hush', `http://me:hush@${server.host}`]) {
    const error = await guard(server.host)
      .fetch(url)
      .catch((caught) => caught);
    expect(error).toBeInstanceOf(OutboundRefusedError);
    expect(error.message).not.toContain('hush');
  }
});

test('streams, aborts, and ends open requests on close', async () => {
  const server = await loopback((_, response) => response.write('first'));
  const outbound = guard(server.host);
  const abort = new AbortController();
  const aborted = await outbound.fetch(server.url, { signal: abort.signal });
  abort.abort();
  await expect(aborted.text()).rejects.toThrow(/abort/);
  const reader = (await outbound.fetch(server.url)).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toBe('first');
  await outbound.close();
  await expect(reader.read()).rejects.toThrow();
});
