import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startTestApp } from '../support/app.ts';
import { connect } from '../support/client.ts';
import { startServer } from '../support/process.ts';
import { createStorage, postgresUrl } from '../support/storage.ts';
import { addReceiver, eventually, inboxOf, LOOPBACK_ALLOWED, settled } from './support.ts';

async function newStorage() {
  const storage = await createStorage();
  onTestFinished(() => storage.remove());
  return storage;
}

async function startOn(storage) {
  const app = await startTestApp({ storage, env: LOOPBACK_ALLOWED });
  onTestFinished(() => app.stop());
  return app;
}

test('after a kill, what fell due meanwhile arrives, and so does the message that was under way', async () => {
  const storage = await newStorage();
  const setUp = await startOn(storage);
  const user = await setUp.newUser();
  let isAnswering = false;
  const answered = [];
  const receiver = await addReceiver(user, ({ body }, response) => {
    if (!isAnswering) return;
    answered.push(JSON.parse(body).data);
    response.end();
  });
  await setUp.stop();

  const doomed = await startServer({ ...storage.env, ...LOOPBACK_ALLOWED });
  onTestFinished(() => doomed.stop('SIGKILL'));
  const agent = await connect(doomed.url, user.token);
  await agent.call('notify', { message: 'under way' });
  await eventually(() => expect(receiver.requests).toHaveLength(1));
  await agent.call('start-timer', { summary: 'silent', expected_seconds: 3 });
  await agent.call('notify', { message: 'scheduled', at: new Date(Date.now() + 3000).toISOString() });
  await doomed.stop('SIGKILL');
  await agent.client.close();
  await sleep(3000);

  isAnswering = true;
  const restarted = await startOn(storage);
  await eventually(() => expect(answered.length).toBeGreaterThanOrEqual(2));
  await settled(restarted);
  expect(answered.map(({ body }) => body).sort()).toEqual(['scheduled', 'silent', 'under way']);
  expect(answered.find(({ body }) => body === 'under way').id).toBe(receiver.messages()[0].id);
});

describe.skipIf(!postgresUrl)('two replicas', () => {
  test('send each alert once', async () => {
    const storage = await newStorage();
    const [first, second] = [await startOn(storage), await startOn(storage)];
    const user = await first.newUser();
    const agents = [user, await second.connect(user.token)];
    const receiver = await addReceiver(user);
    const expected = [];
    for (let round = 0; round < 25; round++) {
      const startTime = new Date(Date.UTC(2020, 0, 1, 0, round)).toISOString();
      const later = { message: `later ${round}`, at: 'in 10 minutes', idempotency_key: `${round}` };
      await Promise.all(
        agents.flatMap((agent) => [
          agent.call('check-overdue', { startTime, summary: `checked ${round}` }),
          agent.call('notify', later),
        ]),
      );
      await agents[round % 2].call('start-timer', { summary: `silent ${round}`, expected_seconds: 600 });
      expected.push(`checked ${round}`, `later ${round}`, `silent ${round}`);
    }
    await settled(first);
    await first.advance(600);
    await settled(first);
    const bodies = (messages) => messages.map(({ body }) => body).sort();
    expect(bodies(receiver.messages())).toEqual(expected.sort());
    expect(bodies(await inboxOf(user))).toEqual(expected);
  });
});
