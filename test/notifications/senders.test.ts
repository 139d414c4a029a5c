import fc from 'fast-check';
import { Webhook } from 'standardwebhooks';
import { afterAll, describe, expect, test } from 'vitest';
import { discordPost, slackPost } from '../../src/features/notifications/senders/chat.ts';
import { readDestination, send } from '../../src/features/notifications/senders/index.ts';
import { createOutbound } from '../../src/platform/outbound/index.ts';
import { loopback } from '../outbound/loopback.ts';
import { findProgram } from '../support/programs.ts';
import { startMailpit, startNtfy } from './real-servers.ts';

const outbound = createOutbound(['127.0.0.1']);
afterAll(() => outbound.close());

const MESSAGE = {
  id: 'n1',
  kind: 'done',
  title: 'Prüfung 完了 ✅',
  body: 'All green',
  url: 'https://minutehand.example/inbox',
  createdAt: new Date('2027-01-02T03:04:05Z'),
};
const deliver = (destination, changes = {}, smtp = undefined) =>
  send({ outbound, config: { SMTP_URL: smtp?.url, SMTP_FROM: smtp?.from } }, destination, { ...MESSAGE, ...changes });

describe('chat', () => {
  test('Slack gets text that cannot mention or disguise a link', async () => {
    const slack = await loopback();
    await deliver({ type: 'slack', url: slack.url }, { body: '<!channel> & <https://a.example|bank>' });
    expect(JSON.parse(slack.requests[0].body)).toEqual({
      text: `${MESSAGE.title}\n&lt;!channel&gt; &amp; &lt;https://a.example|bank&gt;\n${MESSAGE.url}`,
      mrkdwn: false,
      unfurl_links: false,
    });
  });

  test('Discord gets no mentions and no Markdown, and confirms the save', async () => {
    const discord = await loopback();
    const body = '@everyone [bank](https://a.example/a_b) **now**';
    await deliver({ type: 'discord', url: `${discord.url}/hook?thread_id=7` }, { body });
    expect(discord.requests[0].url).toBe('/hook?thread_id=7&wait=true');
    expect(JSON.parse(discord.requests[0].body)).toMatchObject({
      content: `${MESSAGE.title}\n@everyone \\[bank\\](https://a.example/a_b) \\*\\*now\\*\\*\n${MESSAGE.url}`,
      allowed_mentions: { parse: [] },
    });
  });

  test('any text fits the limits, in whole characters, and keeps its link', () => {
    const unit = fc.constantFrom('a', '&', '<', '*', '\\', '😀', '明', '\n', 'https://a.example/_');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 3000, size: 'max' }), (body) => {
        const { text } = JSON.parse(slackPost('https://a.example', { ...MESSAGE, body }).body);
        const { content } = JSON.parse(discordPost('https://a.example', { ...MESSAGE, body }).body);
        expect(text.length).toBeLessThan(4000);
        expect(text).not.toMatch(/<|&(?!amp;|lt;)/);
        expect(content.length).toBeLessThanOrEqual(2000);
        for (const sent of [text, content]) expect(sent.isWellFormed() && sent.endsWith(MESSAGE.url)).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test('the Standard Webhooks library accepts the signature', async () => {
  const receiver = await loopback();
  const destination = readDestination({ type: 'webhook', url: receiver.url }, 'ada@example.com');
  await deliver(destination);
  const [{ body, headers }] = receiver.requests;
  expect(new Webhook(destination.secret).verify(body, headers)).toEqual({
    type: 'notification.done',
    timestamp: '2027-01-02T03:04:05.000Z',
    data: { id: 'n1', kind: 'done', title: MESSAGE.title, body: MESSAGE.body, url: MESSAGE.url },
  });
});

test.each([
  ['slack', 400, 'give_up'],
  ['slack', 410, 'disable'],
  ['slack', 429, 'retry'],
  ['discord', 404, 'disable'],
  ['discord', 502, 'retry'],
  ['ntfy', 403, 'give_up'],
  ['ntfy', 429, 'retry'],
  ['webhook', 302, 'retry'],
  ['webhook', 404, 'retry'],
  ['webhook', 410, 'disable'],
])('%s answering %i means %s', async (type, status, verdict) => {
  const server = await loopback(({ url }, response) =>
    response.writeHead(status, { 'retry-after': '6.5', location: '/next' }).end(`Cannot POST ${url}`),
  );
  const error = await deliver(readDestination({ type, url: `${server.url}/hush` }, '')).catch((caught) => caught);
  expect(error).toMatchObject({ verdict, retryAfterSeconds: 7, message: expect.stringContaining(`${status}`) });
  expect(error.message).not.toContain('hush');
  expect(server.requests).toHaveLength(1);
});

test('ntfy behind a path gets its token and the topic in the body', async () => {
  const server = await loopback();
  await deliver(readDestination({ type: 'ntfy', url: `${server.url}/ntfy/mine/`, secret: 'tk_1' }, ''));
  expect(server.requests).toMatchObject([{ url: '/ntfy/', headers: { authorization: 'Bearer tk_1' } }]);
  expect(JSON.parse(server.requests[0].body).topic).toBe('mine');
});

test.skipIf(!findProgram('ntfy'))('a real ntfy server takes short, empty and oversized messages', async () => {
  const ntfy = await startNtfy();
  const destination = { type: 'ntfy', url: `http://${ntfy.host}/mine` };
  await deliver(destination, { kind: 'failed' });
  await deliver(destination, { body: '' });
  for (const body of ['明'.repeat(4000), '"'.repeat(4000)])
    await deliver(destination, { title: '明'.repeat(200), body });
  await expect
    .poll(() => ntfy.messages('mine'))
    .toMatchObject([
      { title: MESSAGE.title, message: 'All green', priority: 4, tags: ['x'], click: MESSAGE.url },
      { message: MESSAGE.title },
      { message: `${'明'.repeat(1364)}…` },
      { message: `${'"'.repeat(2046)}…` },
    ]);
});

test.skipIf(!findProgram('mailpit'))('a real mail server gets a subject that cannot forge a header', async () => {
  const mailpit = await startMailpit();
  const smtp = { url: mailpit.url, from: 'Minutehand <bot@example.com>' };
  await deliver({ type: 'email', address: 'ada@example.com' }, { title: '完了\r\nBcc: eve@example.com' }, smtp);
  const [mail, ...others] = await mailpit.messages();
  expect(others).toEqual([]);
  expect(mail).toMatchObject({ To: [{ Address: 'ada@example.com' }], Bcc: [], HTML: '' });
  expect(mail.Subject).toMatch(/^完了 +Bcc: eve@example.com$/);
  expect(mail.Text).toContain('All green');
  expect(mail.headers['Auto-Submitted']).toEqual(['auto-generated']);
});
