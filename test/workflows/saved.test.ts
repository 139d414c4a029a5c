import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { hideSecrets, restoreSecrets } from '../../src/features/workflows/thread/hidden.ts';
import { useApp } from '../support/app.ts';
import { addTodo, chain, ended, own, run, titles } from './support.ts';

const app = useApp();

describe('saved workflows', () => {
  it('validates without saving, keeps versions, and pins a run to its own', async () => {
    const user = await app.newUser();
    const broken = await user.call('save_workflow', { workflow: chain([{ type: 'pick' }]), validate_only: true });
    expect(broken).toMatchObject({ valid: false, errors: [expect.stringContaining('"expressions" is required')] });
    expect((await user.fail('save_workflow', { workflow: chain([{ type: 'pick' }]) })).code).toBe('invalid_workflow');
    expect((await user.call('list_workflows')).workflows).toEqual([]);

    const version = (title: string) => chain([{ type: 'sleep', seconds: 3600 }, addTodo(title)], { name: 'By name' });
    await user.call('save_workflow', { workflow: version('first') });
    expect((await user.call('save_workflow', { workflow: version('first') })).saved.version).toBe(1);
    const { run_id, note } = await run(user, { id: 'By name' });
    expect(note).toMatch(/^Sleeping until/);
    expect((await user.call('save_workflow', { workflow: version('second') })).saved.version).toBe(2);
    expect((await user.call('list_workflows', { id: 'test', version: 1 })).definition).toEqual(version('first'));
    await app.advance(3600);
    await ended(user, run_id);
    expect(await titles(user)).toEqual(['first']);
  });

  it('gives saves at the same moment a version each', async () => {
    const user = await app.newUser();
    const saves = await Promise.all(
      [1, 2, 3].map((n) => user.call('save_workflow', { workflow: chain([], { data: { n } }) })),
    );
    expect(saves.map(({ saved }) => saved.version).sort()).toEqual([1, 2, 3]);
  });

  it('cancels the unfinished runs of a deleted workflow, and keeps their history', async () => {
    const user = await app.newUser();
    await user.call('save_workflow', { workflow: chain([{ type: 'approval', message: 'Go?' }]) });
    const { run_id } = await run(user, { id: 'test' });
    await user.call('delete_workflow', { id: 'test' });
    expect((await user.call('get_run', { run_id })).status).toBe('cancelled');
    expect((await user.fail('run_workflow', { id: 'test' })).code).toBe('workflow_not_found');
  });

  it('publishes a workflow as a tool of its owner alone', async () => {
    const [user, other] = [await app.newUser(), await app.newUser()];
    const properties = { what: { type: 'string' }, more: { type: 'object', properties: { a: true } } };
    const event = { json_schema: { type: 'object', properties, required: ['what'] } };
    const listed = async (who: typeof user) =>
      (await who.client.listTools(undefined, { cacheMode: 'bypass' })).tools.find(
        ({ name }) => name === 'workflow_note-it',
      );
    expect(await listed(user)).toBeUndefined();
    await user.call('save_workflow', {
      workflow: chain([own('add_task', { title: 'what' })], { id: 'note-it', event }),
      publish: true,
    });
    expect((await listed(user))?.inputSchema).toMatchObject({
      properties: { what: { type: 'string' } },
      required: ['what'],
    });
    expect(await listed(other)).toBeUndefined();

    const good = await user.call('workflow_note-it', { what: 'milk', more: { b: 1 } });
    expect((await ended(user, good.run_id)).result).toMatchObject({ task: { title: 'milk' }, more: { b: 1 } });
    expect((await ended(user, (await user.call('workflow_note-it', {})).run_id)).error.code).toBe('invalid_input');
    await user.call('save_workflow', { id: 'note-it', publish: false });
    expect(await listed(user)).toBeUndefined();
    expect((await user.fail('save_workflow', { workflow: chain([], { id: 'a:b' }), publish: true })).code).toBe(
      'cannot_publish',
    );
  });

  it('teaches the format with examples that run', async () => {
    const user = await app.newUser();
    const { contents } = await user.client.readResource({ uri: 'minutehand://workflows/guide' });
    const [first, second] = [...contents[0].text.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => JSON.parse(json));
    expect((await run(user, { workflow: first, data: { names: ['Ada', 'Bo'] } })).result.ids.sort()).toEqual([1, 2]);
    expect(await run(user, { workflow: second, dry_run: true })).toMatchObject({ status: 'succeeded', step_count: 4 });
  });
});

describe('credentials in a definition', () => {
  it('hides them all, and puts them back only for the same URL', () => {
    const secret = fc.string({ unit: 'binary' }).map((text) => `s3cr3t${text}`);
    fc.assert(
      fc.property(secret, secret, secret, fc.constantFrom('servers', 'nodes'), (header, query, clientSecret, list) => {
        const holder = {
          id: 'a',
          url: `https://one.test/mcp?k=${query}`,
          headers: { 'X-Any': header },
          client_info: { client_secret: clientSecret },
        };
        const source = `// a comment\n${JSON.stringify({ [list]: [holder] }, null, 1)}`;
        const hidden = hideSecrets(source);
        expect(hidden).not.toContain('s3cr3t');
        expect(parse(hidden)[list][0].headers).toEqual({ 'X-Any': '[hidden]' });
        expect(restoreSecrets(hidden, source)).toBe(source);
        expect(() => restoreSecrets(hidden.replace('one.test/mcp?[hidden]', 'two.test/mcp'), source)).toThrow(
          /no saved value/,
        );
      }),
      { seed: 7, numRuns: 100 },
    );
  });
});
