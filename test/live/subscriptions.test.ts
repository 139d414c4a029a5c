import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { listPersonalTokens, revokePersonalToken } from '../../src/auth/personal-tokens.ts';
import { addSample, save } from '../minutes/support.ts';
import { startTestApp, type TestApp } from '../support/app.ts';
import { ERAS } from '../support/client.ts';
import { createStorage, postgresUrl, type Storage } from '../support/storage.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { chain, run } from '../workflows/support.ts';
import { subscribe } from './support.ts';

const [TASKS, MINUTES, RUNS, NOTES] = ['tasks', 'minutes', 'runs', 'notes'].map((name) => `minutehand://${name}`) as [
  string,
  string,
  string,
  string,
];

// Clients listen to `here`, and changes are made `there`. Only Postgres can have two replicas.
describe.each(postgresUrl ? [1, 2] : [1])('with %i replica(s)', (replicas) => {
  let storage: Storage;
  let here: TestApp;
  let there: TestApp;
  beforeAll(async () => {
    storage = await createStorage();
    here = await startTestApp({ storage });
    there = replicas === 2 ? await startTestApp({ storage }) : here;
  });
  afterAll(async () => {
    for (const app of new Set([here, there])) await app?.stop();
    await storage.remove();
  });

  describe.each(ERAS)('a %s client', (era) => {
    async function newUser(options: Parameters<TestApp['newUser']>[0] = {}) {
      const listener = await here.newUser({ era, ...options });
      return { listener, actor: await there.newUser({ email: listener.email }) };
    }

    it('hears of its tasks, whether a tool or a page changed them', async () => {
      const { listener, actor } = await newUser();
      const live = await subscribe(listener, era, [TASKS, `${TASKS}/1`]);
      await actor.call('add_task', { title: 'First' });
      await live.hears(TASKS);
      const visitor = await signedInVisitor(there, actor);
      await visitor.get('/tasks');
      await visitor.post('/tasks/1/complete');
      await live.hears(`${TASKS}/1`);
      const { contents } = await listener.client.readResource({ uri: `${TASKS}/1` });
      expect(contents).toMatchObject([{ text: expect.stringContaining('"status":"done"') }]);
    });

    it('hears of saved minutes, and of a run as it goes on', async () => {
      const { listener, actor } = await newUser();
      const noteId = await addSample(actor);
      const { run_id } = await run(actor, { workflow: chain([{ type: 'approval', message: 'Go on?' }]) });
      const uris = [MINUTES, `${MINUTES}/${noteId}`, RUNS, `${RUNS}/${run_id}`];
      const live = await subscribe(listener, era, uris);
      await save(actor, noteId);
      await actor.call('control_run', { run_id, action: 'cancel' });
      await live.hears(...uris);
    });

    // Announcements keep their order, so once the last one is heard, an earlier one would have been too.
    it("hears nothing of another user's changes, nor of what it did not ask for", async () => {
      const { listener, actor } = await newUser();
      const stranger = await there.newUser();
      const live = await subscribe(listener, era, [TASKS, `${TASKS}/1`, MINUTES, RUNS, NOTES]);
      await stranger.call('add_task', { title: 'Theirs' });
      await stranger.call('complete_task', { task_id: 1 });
      await save(stranger, await addSample(stranger));
      await run(stranger, { workflow: chain([]) });
      await actor.call('start-timer');
      await actor.call('add_task', { title: 'Mine' });
      await live.hears(TASKS);
      expect(live.heard).toEqual([TASKS]);
    });

    it('hears nothing that its scopes do not cover', async () => {
      const { listener, actor } = await newUser({ scopes: ['todos:read'] });
      if (era === 'legacy') await expect(subscribe(listener, era, [NOTES])).rejects.toThrow(/not found/i);
      const live = await subscribe(listener, era, era === 'legacy' ? [TASKS] : [TASKS, NOTES]);
      await addSample(actor);
      await actor.call('add_task', { title: 'Mine' });
      await live.hears(TASKS);
      expect(live.heard).toEqual([TASKS]);
    });

    it('hears no more once it has unsubscribed, or its token is revoked', async () => {
      const { listener: revoked, actor } = await newUser();
      const [leaver, witness] = [
        await here.newUser({ era, email: actor.email }),
        await here.newUser({ era, email: actor.email }),
      ];
      const [cutOff, left, stayed] = await Promise.all([
        subscribe(revoked, era, [TASKS]),
        subscribe(leaver, era, [TASKS]),
        subscribe(witness, era, [TASKS, NOTES]),
      ]);
      await actor.call('add_task', { title: 'Before' });
      for (const live of [cutOff, left, stayed]) await live.hears(TASKS);

      await left.stop();
      const [oldest] = await listPersonalTokens(there.services, actor.id);
      await revokePersonalToken(there.services, oldest?.id ?? '');
      await expect.poll(() => revoked.call('list_tasks').then(Boolean, () => false)).toBe(false);
      await actor.call('add_task', { title: 'After' });
      await addSample(actor);
      await stayed.hears(NOTES);
      expect([cutOff.heard, left.heard, stayed.heard]).toEqual([[TASKS], [TASKS], [TASKS, TASKS, NOTES]]);
    });
  });
});
