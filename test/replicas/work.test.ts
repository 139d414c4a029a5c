import pRetry from 'p-retry';
import { describe, expect, it } from 'vitest';
import { addSample, previewed } from '../minutes/support.ts';
import { addReceiver, eventually, LOOPBACK_ALLOWED } from '../notifications/support.ts';
import { ERAS, rawRequest } from '../support/client.ts';
import { postgresUrl } from '../support/storage.ts';
import { addTodo, chain, ended, titles } from '../workflows/support.ts';
import { useCluster } from './cluster.ts';

const uri = 'minutehand://tasks';

describe.skipIf(!postgresUrl)('two replicas without affinity', () => {
  const cluster = useCluster({ ...LOOPBACK_ALLOWED, RATE_LIMIT_PER_MINUTE: '0' });

  describe.each(ERAS)('in the %s era', (era) => {
    it.each([
      ['accept', false],
      ['decline', true],
    ] as const)('hear the person %s a save', async (answer, isError) => {
      const asked: string[] = [];
      const user = await cluster.newUser({ era, elicit: (question) => asked.push(question) && answer });
      const note_id = await addSample(user);
      expect(await user.attempt('save_minutes', await previewed(user, note_id))).toMatchObject({ isError });
      expect(asked).toHaveLength(1);
      expect(await user.attempt('read_minutes', { note_id })).toMatchObject({ isError });
    });

    it('tell a subscriber of a change made on either', async () => {
      const user = await cluster.newUser({ era });
      const heard: string[] = [];
      user.client.setNotificationHandler(
        'notifications/resources/updated',
        ({ params }) => void heard.push(params.uri),
      );
      if (era === 'legacy') await user.client.subscribeResource({ uri });
      else await user.client.listen({ resourceSubscriptions: [uri] });
      for (const { url } of cluster.replicas) {
        heard.length = 0;
        // A 2025 client opens its stream in the background, so the first change may come too soon.
        await eventually(async () => {
          await rawRequest(url, user.token, 'tools/call', { name: 'add_task', arguments: { title: 'News' } });
          await expect.poll(() => heard).toContain(uri);
        });
      }
    });

    it('fail no retried call in a rolling restart, and store each once', async () => {
      const user = await cluster.newUser({ era });
      const sent: string[] = [];
      let restarting = true;
      const writers = [1, 2, 3].map(async () => {
        while (restarting) {
          const title = `Task ${sent.length}`;
          sent.push(title);
          // The proxy goes on sending every other request to the replica that is down.
          await pRetry(() => user.call('add_task', { title, idempotency_key: title }), {
            retries: 30,
            minTimeout: 50,
            factor: 1,
            randomize: true,
          });
        }
      });
      const codes = [await cluster.restart(0), await cluster.restart(1)];
      restarting = false;
      await Promise.all(writers);
      expect(codes).toEqual([0, 0]);
      expect(await titles(user)).toEqual(sent.sort());
    });
  });

  it('both forget a session that one has ended', async () => {
    const user = await cluster.newUser({ era: 'legacy' });
    const headers = { 'mcp-session-id': user.transport.sessionId as string };
    const statuses = () =>
      Promise.all(
        cluster.replicas.map(async ({ url }) => (await rawRequest(url, user.token, 'ping', {}, headers)).status),
      );
    expect(await statuses()).toEqual([200, 200]);
    await user.transport.terminateSession();
    await eventually(async () => expect(await statuses()).toEqual([404, 404]));
  });

  it('run each job once', async () => {
    const user = await cluster.newUser();
    const receiver = await addReceiver({ webContext: () => user.ctx });
    const names = Array.from({ length: 10 }, (_, index) => `Job ${index}`);
    await Promise.all(
      names.map(async (name) => {
        const nodes = [
          addTodo(name),
          { type: 'sleep', seconds: 1 },
          { type: 'tool', server_id: 'minutehand', tool_name: 'notify', arguments: { message: `"${name}"` } },
        ];
        const { run_id } = await user.call('run_workflow', { workflow: chain(nodes), wait_seconds: 0 });
        expect(await ended(user, run_id)).toMatchObject({ status: 'succeeded' });
      }),
    );
    expect(await titles(user)).toEqual(names);
    const received = () => receiver.requests.map(({ body }) => /Job \d/.exec(body)?.[0]).sort();
    await eventually(() => expect(received()).toEqual(names));
  });
});
