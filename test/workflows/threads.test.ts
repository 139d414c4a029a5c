import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Worker } from 'node:worker_threads';
import { and, eq, gt, inArray, ne } from 'drizzle-orm';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS, workflowsFeature } from '../../src/features/workflows/index.ts';
import { runs } from '../../src/features/workflows/schema.ts';
import { useApp } from '../support/app.ts';
import { addTodo, chain, ended, gate, outside, run, startOutside, titles, until } from './support.ts';

const server = await startOutside();
afterAll(() => server.stop());

const app = useApp({ env: { OUTBOUND_ALLOW: server.host, RATE_LIMIT_PER_MINUTE: '0' } });

const lanes = () => app.services.boss.getWipData().filter(({ name }) => name === 'workflow-turn');

describe('a warm thread', () => {
  it('is started with the server only if a workflow has a trigger', async () => {
    let threads = 0;
    const count = ({ resourceLimits }: Worker) => {
      if (resourceLimits?.maxOldGenerationSizeMb === LIMITS.heapMegabytes) threads++;
    };
    process.on('worker', count);
    onTestFinished(() => void process.off('worker', count));
    const user = await app.newUser();
    await user.call('save_workflow', { workflow: chain([]) });
    await app.restart();
    threads = 0;
    await workflowsFeature.onStart?.(app.services);
    await user.call('list_workflows');
    expect(threads).toBe(0);

    await user.call('save_workflow', { id: 'test', events: ['task.completed'] });
    await until(() => threads === 1);
    await app.restart();
    await until(() => threads === 2);
  });
});

// These two mostly wait, so they do it side by side.
describe.skipIf(process.platform !== 'linux').concurrent('a thread that is killed', () => {
  // An earlier test may have left an idle interpreter, which this run then takes.
  const interpreters = () =>
    readdirSync('/proc').filter((pid) => {
      try {
        const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
        return read('status').includes(`\nPPid:\t${process.pid}\n`) && read('cmdline').includes('python-process');
      } catch {
        return false;
      }
    });

  it('leaves no process of its Python behind', async () => {
    const user = await app.newUser();
    const workflow = chain([
      { type: 'function', function: 'return data' },
      { type: 'script', script: 'for (;;) {}' },
    ]);
    const { run_id } = await user.call('run_workflow', { workflow, wait_seconds: 0 });
    await until(async () => (await user.call('get_run', { run_id })).step_count === 2);
    const python = interpreters();
    expect(python).not.toEqual([]);
    await user.call('control_run', { run_id, action: 'cancel' });
    await until(() => python.every((pid) => !existsSync(`/proc/${pid}`)));
  });
});

describe.concurrent('runs that wait for slow calls', () => {
  it('leave threads to others, can be cancelled, and make each call and write once', async () => {
    const held = gate();
    server.tools.slow = () => held.opened;
    const workflow = chain([
      addTodo('before'),
      outside(server.url, 'slow', { timeout_seconds: 600 }),
      addTodo('after'),
    ]);
    const users = [await app.newUser(), await app.newUser(), await app.newUser()];
    const started = [];
    for (const user of users) {
      for (let count = 0; count < LIMITS.runningPerUser; count++)
        started.push({ user, id: (await user.call('run_workflow', { workflow, wait_seconds: 0 })).run_id });
    }
    expect(started.length).toBeGreaterThan(LIMITS.threads);
    await until(() => server.calls.length === started.length);
    expect((await run(await app.newUser(), { workflow: chain([addTodo('mine')]) })).status).toBe('succeeded');

    const [cancelled, ...rest] = started;
    await cancelled.user.call('control_run', { run_id: cancelled.id, action: 'cancel' });
    held.open();
    for (const { user, id } of rest) expect((await ended(user, id)).result).toMatchObject({ passed: true });
    expect(server.calls.length).toBe(started.length);
    const made = (await Promise.all(users.map(titles))).flat().sort();
    expect(made).toEqual([...rest.map(() => 'after'), ...started.map(() => 'before')]);
    await until(() => lanes().length === LIMITS.threads);
  }, 240_000);
});

describe('scripts that loop', () => {
  it("leave a thread for someone else's run", async () => {
    const workflow = chain([{ type: 'script', script: 'for (;;) {}' }]);
    const loopers = [await app.newUser(), await app.newUser(), await app.newUser()];
    for (const user of loopers) await user.call('save_workflow', { workflow });
    const other = await app.newUser();
    await other.call('save_workflow', { workflow: chain([]) });
    for (const user of loopers) {
      for (let count = 0; count < 4; count++) await user.call('run_workflow', { id: 'test', wait_seconds: 0 });
    }
    expect((await run(other, { id: 'test' })).status).toBe('succeeded');
    const running = await app.services.db.$count(runs, eq(runs.status, 'running'));
    expect(running).toBeLessThan(LIMITS.sharedThreads + loopers.length);
    for (const user of loopers) await user.call('delete_workflow', { id: 'test' });
  });

  it('give up their threads when they have taken all, and then take turns at fewer', async () => {
    const workflow = chain([{ type: 'script', script: 'for (;;) {}' }]);
    const loopers = await Promise.all(Array.from({ length: LIMITS.threads }, () => app.newUser()));
    await Promise.all(loopers.map((user) => user.call('save_workflow', { workflow })));
    const started = await Promise.all(
      loopers.map((user) => user.call('run_workflow', { id: 'test', wait_seconds: 0 })),
    );
    const theirs = inArray(
      runs.id,
      started.map(({ run_id }) => run_id),
    );
    // A claim and the end of its turn count one each.
    await until(() => app.services.db.$count(runs, and(theirs, gt(runs.claim, 1), ne(runs.status, 'failed'))));
    expect((await run(await app.newUser(), { workflow: chain([addTodo('mine')]) })).status).toBe('succeeded');
    for (const user of loopers) await user.call('delete_workflow', { id: 'test' });
    await until(() => lanes().length === LIMITS.threads);
  });
});
