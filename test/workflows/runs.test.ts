import { sql } from 'drizzle-orm';
import { afterAll, describe, expect, it } from 'vitest';
import { createPersonalToken } from '../../src/auth/personal-tokens.ts';
import { cleanUp } from '../../src/core/clean-up.ts';
import { LIMITS } from '../../src/features/workflows/index.ts';
import { serveOwn } from '../../src/features/workflows/runs/own-tools.ts';
import { offerTurn } from '../../src/features/workflows/runs/queues.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import { addSample, previewed } from '../minutes/support.ts';
import { useApp } from '../support/app.ts';
import { postgresUrl } from '../support/storage.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { addTodo, chain, ended, gate, outside, own, run, startOutside, titles, until } from './support.ts';

const server = await startOutside();
const app = useApp({ env: { OUTBOUND_ALLOW: server.host, RATE_LIMIT_PER_MINUTE: '0' } });
afterAll(() => server.stop());

describe('run_workflow', () => {
  it.each(['modern', 'legacy'] as const)(
    'runs a definition with our tools and an outside one, for a %s client',
    async (era) => {
      server.tools.greet = ({ name }) => ({ greeting: `Hello, ${name}` });
      const user = await app.newUser({ era });
      const workflow = chain([
        outside(server.url, 'greet', { arguments: { name: 'name' } }),
        own('add_task', { title: 'greeting' }),
      ]);
      const answer = await user.call('run_workflow', { workflow, data: { name: 'Ada' }, wait_seconds: 50 });
      expect(answer).toMatchObject({
        status: 'succeeded',
        step_count: 3,
        result: { name: 'Ada', task: { id: 1, title: 'Hello, Ada' } },
      });
      expect(await user.call('get_run', { run_id: answer.run_id })).toEqual(answer);
      expect((await user.call('list_runs')).runs).toMatchObject([
        { run_id: answer.run_id, status: 'succeeded', trigger: 'manual' },
      ]);
    },
  );

  it('takes text with comments, and names the place of a fault', async () => {
    const user = await app.newUser();
    const text =
      '// mine\n{"id": "a", "data": {"n": "\\u0000"}, "nodes": [\n{"id": "r", "type": "result", "edges": [EDGE]},]}';
    expect((await run(user, { workflow: text.replace('EDGE', '') })).result).toEqual({ n: '\0' });
    const refusal = await user.fail('run_workflow', { workflow: text.replace('EDGE', '"nowhere"') });
    expect(refusal).toMatchObject({
      code: 'invalid_workflow',
      text: expect.stringMatching(/line 3.*no node "nowhere"/),
    });
    expect((await user.fail('run_workflow', {})).text).toContain('either "workflow" or "id"');
    expect((await user.fail('get_run', { run_id: '7' })).code).toBe('run_not_found');
  });

  it('reports progress, and returns while the run goes on', async () => {
    const slow = gate();
    server.tools.slow = () => slow.opened;
    const user = await app.newUser();
    const heard: unknown[] = [];
    const args = { workflow: chain([outside(server.url, 'slow')]), wait_seconds: 2 };
    const { structuredContent } = await user.client.callTool(
      { name: 'run_workflow', arguments: args },
      { onprogress: (each) => heard.push(each) },
    );
    expect(structuredContent).toMatchObject({ status: 'running', result: null });
    expect(heard).not.toEqual([]);
    slow.open();
    expect((await ended(user, structuredContent.run_id)).result).toEqual({ passed: true });
  });

  it('runs Python, sleeps until the last of dates, and fails a run whose data outgrows its budget', async () => {
    const user = await app.newUser();
    expect(
      (await run(user, { workflow: chain([{ type: 'function', function: 'return {"n": 6 * 7}' }]) })).result,
    ).toEqual({ n: 42 });
    const forever = chain([{ type: 'sleep', until: "'9999-12-31T23:59:59-12:00'" }]);
    expect((await run(user, { workflow: forever })).status).toBe('waiting');
    const nodes = [{ id: 'double', type: 'pick', expressions: { text: 'text & text' }, edges: ['double'] }];
    expect((await run(user, { workflow: { id: 'grow', nodes }, data: { text: 'x' } })).error.code).toBe(
      'data_size_budget',
    );
  });

  it('points out text that lacks its inner quotes', async () => {
    const user = await app.newUser();
    const workflow = chain([own('add_task', { title: "'Call Bob'", due: 'tomorrow', notes: 'notes' })]);
    expect((await run(user, { workflow })).warnings).toEqual([expect.stringContaining(`write "'tomorrow'"`)]);
    const refusal = await user.fail('run_workflow', { workflow: chain([own('add_task', { title: 'Call Bob' })]) });
    expect(refusal.text).toContain(`write "'Call Bob'"`);
  });

  it('causes nothing in a dry run', async () => {
    const user = await app.newUser();
    const before = server.requests.length;
    const workflow = chain([
      addTodo('never'),
      outside(server.url, 'greet'),
      { type: 'sleep', seconds: 9999 },
      { type: 'approval', message: 'Go?' },
    ]);
    const answer = await run(user, { workflow, dry_run: true, data: { __mocks__: { n1: { task: { id: 9 } } } } });
    expect(answer).toMatchObject({ status: 'succeeded', result: { task: { id: 9 } } });
    expect([await titles(user), server.requests.length]).toEqual([[], before]);
  });

  it('reads in a dry run', async () => {
    const user = await app.newUser();
    await user.call('add_task', { title: 'real' });
    const { result } = await run(user, { workflow: chain([addTodo('never'), own('list_tasks')]), dry_run: true });
    expect(result.tasks).toMatchObject([{ title: 'real' }]);
  });

  const bare = own('add_task', {}, { arguments: undefined });

  it('takes arguments from the data wherever that may hold them', async () => {
    const user = await app.newUser();
    for (const workflow of [
      { ...chain([bare]), data: { title: 'a' } },
      { ...chain([bare]), event: { json_schema: { required: ['title'] } } },
      chain([{ type: 'pick', expressions: { title: 'subject' } }, bare]),
      chain([own('list_tasks'), bare]),
      chain([own('add_task', { title: 'subject', priority: "'High'" })]),
    ])
      expect((await user.call('save_workflow', { workflow, validate_only: true })).warnings ?? []).toEqual([]);
    for (const workflow of [
      { ...chain([{ type: 'pick', expressions: { subject: 'subject' } }, bare]), data: { title: 'dropped' } },
      { ...chain([bare]), event: { json_schema: { properties: { subject: {} }, additionalProperties: false } } },
    ])
      expect((await user.fail('save_workflow', { workflow })).text).toContain('needs the argument "title"');
    const { warnings } = await user.call('save_workflow', { workflow: chain([bare]) });
    expect(warnings).toEqual([expect.stringContaining('needs the argument "title"')]);
    await run(user, { workflow: chain([bare]), data: { title: 'given' } });
    expect(await titles(user)).toEqual(['given']);
  });

  it('refuses calls of our tools that could never work, and warns of what it ignores', async () => {
    const user = await app.newUser();
    const check = (node: object) => user.call('save_workflow', { workflow: chain([node]), validate_only: true });
    for (const [node, said] of [
      [own('add_tsk'), /^line \d+.*Did you mean "add_task"/],
      [own('add_task', { titel: "'a'" }), /Did you mean "title"/],
      [own('add_task'), /needs the argument "title"/],
      [own('add_task', { title: "'a'", priority: "'urgent'" }), /"priority" must be one of .*high/],
      [own('google_task_list'), /Google, which is off/],
      [{ type: 'resource', server_id: 'minutehand', uri: 'minutehand://inbx' }, /Did you mean "minutehand:..inbox"/],
      [{ type: 'prompt', server_id: 'minutehand' }, /are not steps/],
      [{ type: 'pick', expressions: 'a' }, /must be a JSON object/],
    ] as const)
      expect((await check(node)).errors).toContainEqual(expect.stringMatching(said));
    for (const [node, said] of [
      [{ type: 'switch', edges: null, edge: ['done'] }, 'Did you mean "edges"'],
      [{ type: 'http', method: 'GET' }, 'does nothing and ignores "method"'],
    ] as const) {
      expect((await check(node)).warnings).toEqual([expect.stringContaining(said)]);
      expect((await run(user, { workflow: chain([node]) })).warnings).toEqual([expect.stringContaining(said)]);
    }
  });

  it('warns of a call that no path reaches, and of a schedule that cannot give the input', async () => {
    const user = await app.newUser();
    const workflow = chain([addTodo('a', { edges: [] }), addTodo('b')], {
      event: { json_schema: { required: ['who'] } },
    });
    const { warnings } = await user.call('save_workflow', { workflow, schedule: '0 8 1 1 *' });
    expect(warnings).toEqual([expect.stringMatching(/"n2".*never runs/), expect.stringMatching(/will fail.*"who"/)]);
    const { html } = await (await signedInVisitor(app, user)).get('/workflows/saved/test');
    expect(html).toMatch(/never runs.*Every scheduled run will fail/s);
  });

  it('starts one run for an idempotency key', async () => {
    const user = await app.newUser();
    const request = { workflow: chain([addTodo('once')]), idempotency_key: 'k' };
    const answers = await Promise.all([1, 2, 3].map(() => user.call('run_workflow', request)));
    expect([new Set(answers.map(({ run_id }) => run_id)).size, await titles(user)]).toEqual([1, ['once']]);
    expect((await user.fail('run_workflow', { ...request, data: { a: 1 } })).code).toBe('idempotency_key_reused');
  });

  it('repeats a long input in get_run only when asked', async () => {
    const user = await app.newUser();
    const data = { text: 'x'.repeat(72_000), id: 7 };
    const workflow = chain([{ type: 'script', script: 'data.made = data.text.slice(1)' }]);
    const { run_id, result, note } = await run(user, { workflow, data });
    expect([Object.keys(result), note]).toEqual([['id', 'made'], expect.stringContaining('"text"')]);
    expect((await user.call('get_run', { run_id, with_input: true })).result).toMatchObject(data);
  });

  it("lists steps and recomputes each one's data, without what looks secret", async () => {
    const user = await app.newUser();
    const script = 'return {...data, random: Math.random(), now: Date.now()}';
    const { run_id, result } = await run(user, {
      workflow: chain([{ type: 'script', script }, addTodo('one')]),
      data: { api_key: 'k-123456789' },
    });
    const { steps } = await user.call('get_run', { run_id, steps_after: 0 });
    expect(steps.map(({ step, status }) => `${step} ${status}`)).toEqual([
      '1:n1 succeeded',
      '2:n2 succeeded',
      '3:done succeeded',
    ]);
    await app.advance(60);
    const { step_data } = await user.call('get_run', { run_id, step: '2:n2' });
    expect(JSON.parse(step_data.input)).toEqual({ api_key: '[hidden]', random: result.random, now: result.now });
    expect(JSON.parse(step_data.changed).task.title).toBe('one');
    expect(JSON.parse(step_data.calls[0].request).arguments).toEqual({ title: 'one' });
    expect(await titles(user)).toEqual(['one']);
  });
});

describe('scopes', () => {
  it('gives a run no more than both its starter and its saver have', async () => {
    const user = await app.newUser();
    const narrow = await app.connect(
      await createPersonalToken(app.services, user.id, {
        name: 'narrow',
        scopes: ['workflows:read', 'workflows:write'],
      }),
    );
    await user.call('save_workflow', { workflow: chain([addTodo('a')], { id: 'wide' }) });
    await narrow.call('save_workflow', { workflow: chain([addTodo('b')], { id: 'narrow' }) });
    for (const [who, request] of [
      [narrow, { workflow: chain([addTodo('c')]) }],
      [narrow, { id: 'wide' }],
      [user, { id: 'narrow' }],
    ] as const) {
      expect((await run(who, request)).error.message).toContain('todos:write');
    }
    expect((await narrow.fail('save_workflow', { id: 'wide', schedule: '* * * * *' })).code).toBe('insufficient_scope');
    expect((await narrow.fail('save_workflow', { id: 'narrow', events: ['minutes.saved'] })).code).toBe(
      'insufficient_scope',
    );
    expect(await titles(user)).toEqual([]);

    const { run_id } = await run(user, {
      workflow: chain([addTodo('private title'), own('complete_task', { task_id: '99' })]),
    });
    expect(JSON.stringify(await narrow.call('get_run', { run_id, step: '2:n2' }))).not.toMatch(
      /private title|99\b.*task/,
    );
    expect((await narrow.fail('control_run', { run_id, action: 'retry' })).code).toBe('insufficient_scope');
  });

  it('never saves minutes, answers an approval, adds a connection or starts a run', async () => {
    const user = await app.newUser();
    const data = await previewed(user, await addSample(user));
    for (const tool_name of [
      'save_minutes',
      'answer_approval',
      'add_server_connection',
      'run_workflow',
      'save_workflow',
    ]) {
      const workflow = chain([{ type: 'tool', server_id: 'minutehand', tool_name }]);
      expect((await user.fail('run_workflow', { workflow, data })).text).toContain(`may not call ${tool_name}`);
      // One that was saved before calls were checked is refused as it runs.
      const request = { kind: 'call_tool', server: 'minutehand', name: tool_name, arguments: data } as const;
      await expect(serveOwn(await user.webContext(), request)).rejects.toMatchObject({ code: 'not_allowed_here' });
    }
    expect((await run(user, { workflow: chain([outside(`${app.url}/mcp`, 'save_minutes')]), data })).error.code).toBe(
      'own_server',
    );
  });
});

describe('cancel and retry', () => {
  it('goes on from the failed step, in every item of a map', async () => {
    const user = await app.newUser();
    let broken = true;
    server.tools.flaky = ({ n }) => {
      if (broken && n > 1) throw new Error('down');
      return { n };
    };
    const nodes = [
      { id: 'first', ...addTodo('first'), edges: ['each'] },
      { id: 'each', type: 'map', expr: '[1,2,3]', member: 'n', collect: 'n', edges: ['add'], end_node_id: 'done' },
      { id: 'add', ...own('add_task', { title: '$string(n)' }), edges: ['call'] },
      {
        id: 'call',
        ...outside(server.url, 'flaky', { arguments: { n: 'n' }, retry: { attempts: 2, delay_seconds: 0.01 } }),
      },
      { id: 'done', type: 'result' },
    ];
    const { run_id, error } = await run(user, { workflow: { id: 'w', nodes } });
    expect(error).toMatchObject({ step: '2:each[1]/2:call', message: expect.stringContaining('down') });
    broken = false;
    await user.call('control_run', { run_id, action: 'retry' });
    expect(await ended(user, run_id)).toMatchObject({ status: 'succeeded', result: { results: [1, 2, 3] } });
    expect(await titles(user)).toEqual(['1', '2', '3', 'first']);
    expect(server.calls.filter(({ name, args }) => name === 'flaky' && args.n === 1)).toHaveLength(1);
    expect((await user.call('get_run', { run_id, steps_after: 0 })).steps.map(({ status }) => status)).toEqual(
      Array(9).fill('succeeded'),
    );
    expect((await user.fail('control_run', { run_id, action: 'retry' })).code).toBe('cannot_retry');
  });

  it.skipIf(!postgresUrl)('goes on when a second click held its row as its turn came', async () => {
    const user = await app.newUser();
    const { run_id } = await run(user, { workflow: chain([{ type: 'sleep', seconds: 3600 }]) });
    await user.call('control_run', { run_id, action: 'cancel' });
    const { db } = app.services;
    // The turn that the cancel offered must not find the run.
    const turns = sql`select id from pgboss.job where name = 'workflow-turn' and state <> 'completed'`;
    await until(async () => (await queryRows(db, turns)).length === 0);
    await db.execute(sql`update workflow_runs set status = 'queued' where id = ${run_id}`);
    await db.transaction(async (tx) => {
      const [{ user_id: userId }] = await queryRows<{ user_id: string }>(
        tx,
        sql`select user_id from workflow_runs where id = ${run_id} for no key update`,
      );
      await offerTurn(app.services, userId);
      const pending = sql`select id from pgboss.job where name = 'workflow-turn' and data->>'userId' = ${userId} and state <> 'completed'`;
      for (const { id } of await queryRows<{ id: string }>(db, pending))
        await until(async () => (await queryRows(db, sql`${pending} and id = ${id}`)).length === 0);
    });
    await until(async () => (await user.call('get_run', { run_id })).status === 'waiting');
  });

  it('does nothing more after a cancel, until it is retried', async () => {
    const held = gate();
    server.tools.held = () => held.opened;
    const user = await app.newUser();
    const { run_id } = await user.call('run_workflow', {
      workflow: chain([addTodo('a'), outside(server.url, 'held'), addTodo('b')]),
      wait_seconds: 0,
    });
    await until(() => server.calls.some(({ name }) => name === 'held'));
    expect((await user.call('control_run', { run_id, action: 'cancel' })).status).toBe('cancelled');
    held.open();
    await run(user, { workflow: chain([outside(server.url, 'held')]) });
    expect(await titles(user)).toEqual(['a']);
    await user.call('control_run', { run_id, action: 'retry' });
    expect((await ended(user, run_id)).status).toBe('succeeded');
    expect(await titles(user)).toEqual(['a', 'b']);
  });
});

describe('fairness', () => {
  it("bounds a user's running and queued runs, and serves others meanwhile", async () => {
    const crowd = gate();
    server.tools.crowd = () => crowd.opened;
    const [greedy, other] = [await app.newUser(), await app.newUser()];
    await greedy.call('save_workflow', { workflow: chain([outside(server.url, 'crowd')]) });
    const ids: string[] = [];
    for (let count = 0; count < 12; count++)
      ids.push((await greedy.call('run_workflow', { id: 'test', wait_seconds: 0 })).run_id);
    const calls = () => server.calls.filter(({ name }) => name === 'crowd').length;
    await until(() => calls() >= LIMITS.runningPerUser);
    expect((await run(other, { workflow: chain([addTodo('mine')]) })).status).toBe('succeeded');
    expect(calls()).toBe(LIMITS.runningPerUser);

    const { db } = app.services;
    await db.execute(sql`
      insert into workflow_runs (id, user_id, name, trigger, dry_run, scopes, causes, status, key_encrypted, start, created_at, queued_at)
      select gen_random_uuid(), user_id, 'filler', trigger, dry_run, scopes, causes, 'queued', key_encrypted, start, created_at, queued_at
      from workflow_runs, generate_series(1, ${LIMITS.queuedPerUser}::int) where id = ${ids[0]}`);
    expect((await greedy.fail('run_workflow', { id: 'test' })).code).toBe('too_many_runs');
    await db.execute(sql`delete from workflow_runs where name = 'filler'`);
    crowd.open();
    for (const id of ids) expect((await ended(greedy, id)).status).toBe('succeeded');
  });

  it('answers while a script spins, and frees its place when it is cancelled', async () => {
    const user = await app.newUser();
    const workflow = { id: 'spin', nodes: [{ id: 's', type: 'script', script: 'for (;;) {}' }] };
    const { run_id } = await user.call('run_workflow', { workflow, wait_seconds: 1 });
    expect(await titles(user)).toEqual([]);
    await user.call('control_run', { run_id, action: 'cancel' });
    expect((await run(user, { workflow: chain([]) })).status).toBe('succeeded');
    expect((await user.call('get_run', { run_id })).status).toBe('cancelled');
  });
});

describe('history', () => {
  const stored = async (runId: string) => {
    const size = (table: string, column: string) =>
      sql`(select coalesce(sum(length(t::text)), 0) from ${sql.identifier(table)} t where ${sql.identifier(column)} = ${runId})`;
    const query = sql`select (${size('workflow_runs', 'id')} + ${size('workflow_steps', 'run_id')} + ${size('workflow_journal', 'run_id')})::int as bytes`;
    return (await queryRows<{ bytes: number }>(app.services.db, query))[0].bytes;
  };

  it('grows with the steps and not with steps times data, and expires', async () => {
    const user = await app.newUser();
    const workflow = chain(Array.from({ length: 100 }, () => own('list_tasks')));
    const small = await run(user, { workflow, data: { text: '' } });
    const large = await run(user, { workflow, data: { text: 'x'.repeat(100_000) } });
    // The input and the result hold the text once each, and a bytea column prints two characters a byte.
    expect((await stored(large.run_id)) - (await stored(small.run_id))).toBeLessThan(5 * 100_000);

    const sleeper = await run(user, { workflow: chain([{ type: 'sleep', seconds: 90 * 86_400 }]) });
    await app.advance(31 * 86_400);
    await cleanUp(app.services);
    expect(await stored(large.run_id)).toBe(0);
    expect((await user.call('list_runs')).runs).toMatchObject([{ run_id: sleeper.run_id, status: 'waiting' }]);
  });

  it('pages through runs without a gap or a repeat', async () => {
    const user = await app.newUser();
    await user.call('save_workflow', { workflow: chain([]) });
    const started = await Promise.all(
      Array.from({ length: 25 }, () => user.call('run_workflow', { id: 'test', wait_seconds: 0 })),
    );
    const first = await user.call('list_runs');
    const second = await user.call('list_runs', { cursor: first.next_cursor });
    expect([...first.runs, ...second.runs].map(({ run_id }) => run_id).sort()).toEqual(
      started.map(({ run_id }) => run_id).sort(),
    );
    expect((await user.fail('list_runs', { cursor: 'x' })).code).toBe('invalid_cursor');
  });
});
