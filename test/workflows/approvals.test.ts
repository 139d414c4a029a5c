import { afterAll, describe, expect, it } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { answerApproval, waitingApprovals } from '../../src/features/workflows/index.ts';
import { inboxOf } from '../notifications/support.ts';
import { useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addTodo, chain, ended, gate, outside, run, startOutside, titles, until } from './support.ts';

const server = await startOutside();
const app = useApp({ env: { OUTBOUND_ALLOW: server.host } });
afterAll(() => server.stop());

const workflow = {
  id: 'ask',
  nodes: [
    {
      id: 'ask',
      name: 'Buy it?',
      type: 'approval',
      message: 'Buy {{what}}?',
      expires_seconds: 86_400,
      edges: ['yes', 'no'],
    },
    { id: 'yes', ...addTodo('yes'), edges: ['done'] },
    { id: 'no', ...addTodo('no'), edges: ['done'] },
    { id: 'done', type: 'result' },
  ],
};

async function asked() {
  const user = await app.newUser();
  const { run_id, status, note } = await run(user, { workflow, data: { what: 'a kettle' } });
  expect([status, note]).toEqual(['waiting', expect.stringContaining(`${app.url}/workflows/runs/${run_id}`)]);
  const [{ id }] = await waitingApprovals(await user.webContext());
  const visitor = await signedInVisitor(app, user);
  async function answer(approved: string) {
    await visitor.get(`/workflows/runs/${run_id}`);
    return visitor.post('/workflows/answer', { id, approved, comment: 'fine' });
  }
  return { user, run_id, id, visitor, answer };
}

describe('an approval', () => {
  it('notifies, shows in the agenda, outlives a restart as a sleep does, and takes one answer', async () => {
    const { user, run_id, id, visitor, answer } = await asked();
    const sleeper = await run(user, {
      workflow: chain([addTodo('before'), { type: 'sleep', seconds: 3600 }, addTodo('after')]),
    });
    for (const path of ['/inbox', '/today', '/workflows'])
      expect((await visitor.get(path)).html, path).toContain('Buy a kettle?');
    expect(JSON.stringify(await user.call('get_agenda'))).toContain('Buy it?');
    await expect(user.call('answer_approval', { id, approved: true })).rejects.toThrow(/no tool/);

    await app.restart();
    await app.advance(3600);
    await answer('true');
    expect((await ended(user, run_id)).result.approval).toEqual({ approved: true, comment: 'fine', expired: false });
    await ended(user, sleeper.run_id);
    expect((await answer('false')).html).toContain('approved already');
    expect(await titles(user)).toEqual(['after', 'before', 'yes']);
    expect((await user.call('get_run', { run_id, step: '1:ask' })).step_data.changed).toContain('fine');
    expect((await user.call('get_run', { run_id, step: '2:yes' })).note).toContain(
      'approved "Buy it?", with the comment "fine"',
    );
    expect(await inboxOf(user)).toMatchObject([{ read: true }]);
  });

  it('takes its second edge when declined or expired', async () => {
    const [declined, ignored] = [await asked(), await asked()];
    await declined.answer('false');
    await app.advance(86_400);
    expect((await ignored.answer('true')).html).toContain('has expired');
    for (const { user, run_id, visitor } of [declined, ignored]) {
      expect((await ended(user, run_id)).result.approval).toMatchObject({
        approved: false,
        expired: user === ignored.user,
      });
      expect(await titles(user)).toEqual(['no']);
      const outcome = user === ignored.user ? 'expired' : 'declined';
      const { approval, steps } = await user.call('get_run', { run_id, steps_after: 0, step: '2:no' });
      expect([approval, steps[0].status]).toEqual([outcome, outcome]);
      const { html } = await visitor.get(`/workflows/runs/${run_id}`);
      expect([/class="badge \w+">(\w+)/.exec(html.split('data-live')[1])?.[1], html.includes('>approved<')]).toEqual([
        outcome,
        false,
      ]);
      expect((await user.call('list_runs')).runs).toMatchObject([{ approval: outcome }]);
      expect(await inboxOf(user)).toMatchObject([{ read: true }]);
    }
  });

  it('is not lost when it is answered before its run has come to rest', async () => {
    const slow = gate();
    server.tools.slow = () => slow.opened;
    const user = await app.newUser();
    const nodes = [
      { id: 'each', type: 'map', expr: '[0, 1]', member: 'n', edges: ['which'] },
      {
        id: 'which',
        type: 'switch',
        expr: 'n',
        rules: [{ type: 'falsy' }, { type: 'truthy' }],
        edges: ['ask', 'slow'],
      },
      { id: 'ask', type: 'approval', message: 'Go?' },
      { id: 'slow', ...outside(server.url, 'slow') },
    ];
    const { run_id } = await user.call('run_workflow', { workflow: { id: 'w', nodes }, wait_seconds: 0 });
    const ctx = await user.webContext();
    const { id } = await until(async () => (await waitingApprovals(ctx))[0]);
    await invoke(answerApproval, { id, approved: true }, ctx);
    slow.open();
    expect((await ended(user, run_id)).status).toBe('succeeded');
  });

  it('cannot be mocked away, nor answered once its run is cancelled', async () => {
    const { user, run_id, answer } = await asked();
    await user.call('save_workflow', { workflow });
    expect((await user.fail('run_workflow', { id: 'ask', data: { __mocks__: { ask: {} } } })).code).toBe(
      'mocks_refused',
    );
    await user.call('control_run', { run_id, action: 'cancel' });
    expect(await waitingApprovals(await user.webContext())).toEqual([]);
    expect((await answer('true')).html).toContain('The run has ended');
  });
});
