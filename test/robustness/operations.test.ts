import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { exactInputSchema } from '../../src/core/json-schema.ts';
import { allowsSurface, type Operation } from '../../src/core/operation.ts';
import { type Data, rawRequest } from '../support/client.ts';
import { awkwardText, awkwardValue, mutationOf, sample, tries, valueFor } from './awkward.ts';
import { probes, useSeededApp } from './seeded-app.ts';

const { app, seed, bugsFrom } = useSeededApp();
const INTERNAL = -32603;

async function send(token: string, method: string, params: unknown) {
  const response = await rawRequest(app.url, token, method, params as object);
  const answer: Data = await response.json();
  const sent = `${method} ${JSON.stringify(params)?.slice(0, 300)}`;
  expect.soft(response.status, sent).toBeLessThan(500);
  expect.soft(answer.error?.code, sent).not.toBe(INTERNAL);
}

function argumentsFor(operation: Operation, working: object[]) {
  const schema = exactInputSchema(operation.input);
  const fields = Object.entries(schema.properties ?? {});
  const start = fc.constantFrom(...working);
  // One field at a time, because the first that is refused hides the rest.
  const oneChanged = fields.map(([name, field]) =>
    fc.tuple(start, valueFor(field)).map(([args, value]) => ({ ...args, [name]: value })),
  );
  const mutated = start.chain((args) => mutationOf(JSON.parse(JSON.stringify(args))));
  return [...oneChanged, valueFor(schema), mutated]
    .flatMap((inputs) => sample(inputs as fc.Arbitrary<Data>, fields.length > 0 ? 12 : 1))
    .map((args) => (args?.wait_seconds ? { ...args, wait_seconds: 0 } : args));
}

describe.each(probes)('generated input to %s', (_name, probe) => {
  it('starts from resources and prompts that their owner can read', async () => {
    const { owner, resources = [], prompts = {} } = await seed(probe);
    for (const uri of resources) expect((await owner.client.readResource({ uri })).contents, uri).toHaveLength(1);
    for (const [name, args] of Object.entries(prompts))
      expect((await owner.client.getPrompt({ name, arguments: args })).messages, name).toHaveLength(1);
  });

  it('meets no bug in an operation', { timeout: tries(300_000).numRuns }, async () => {
    const bugs: string[] = [];
    for (const name of Object.keys((await seed(probe)).calls)) {
      // Fresh data, since the operation before may have deleted it.
      const { owner, calls } = await seed(probe);
      const [operation, ctx] = [app.services.catalog.findOperation(name) as Operation, await owner.webContext()];
      const inputs = argumentsFor(operation, calls[name]).map((args) => ({ name, arguments: args }));
      const call = (input: Data) =>
        allowsSurface(operation, 'mcp')
          ? send(owner.token, 'tools/call', input)
          : invoke(operation, input.arguments, ctx).catch(() => {});
      bugs.push(...(await bugsFrom(inputs, call)));
      // What was accepted must also be readable.
      const reads = ['list_tasks', 'get_agenda', 'list_notes', 'list_workflows', 'list_runs'];
      bugs.push(...(await bugsFrom(reads, (read) => owner.attempt(read))));
    }
    expect(bugs).toEqual([]);
  });
});

it('meets no bug in a resource, a prompt, a completion or the protocol', {
  timeout: tries(300_000).numRuns,
}, async () => {
  const { owner } = await seed(new Map(probes).get('google') as Data);
  await owner.call('add_task', { title: 'One' });
  await owner.call('add_note', { sample: 'planning' });
  const requests: fc.Arbitrary<[string, unknown]>[] = [];
  const add = (method: string, params: fc.Arbitrary<unknown>) => requests.push(fc.tuple(fc.constant(method), params));
  const completion = (ref: object, name: string) => awkwardText.map((value) => ({ ref, argument: { name, value } }));

  for (const { uriTemplate } of (await owner.client.listResourceTemplates()).resourceTemplates) {
    add(
      'resources/read',
      awkwardText.map((text) => ({ uri: uriTemplate.replace(/{.*?}/g, () => text) })),
    );
    for (const [, name] of uriTemplate.matchAll(/{(.*?)}/g))
      add('completion/complete', completion({ type: 'ref/resource', uri: uriTemplate }, name));
  }
  for (const prompt of (await owner.client.listPrompts()).prompts) {
    for (const { name } of prompt.arguments ?? []) {
      add(
        'prompts/get',
        awkwardText.map((text) => ({ name: prompt.name, arguments: { note_id: '1', [name]: text } })),
      );
      add('completion/complete', completion({ type: 'ref/prompt', name: prompt.name }, name));
    }
  }
  const clientInfo = { name: 'test', version: '1' };
  add('initialize', mutationOf({ protocolVersion: '2025-11-25', capabilities: { elicitation: {} }, clientInfo }));
  add('tools/call', mutationOf({ name: 'list_tasks', arguments: {}, _meta: { progressToken: 1 } }));
  add('resources/read', mutationOf({ uri: 'minutehand://tasks' }));
  add('prompts/get', mutationOf({ name: 'plan_the_day', arguments: {} }));
  add('completion/complete', mutationOf({ ref: { type: 'ref/prompt', name: 'x' }, argument: { name: '', value: '' } }));
  for (const list of ['tools', 'resources', 'prompts']) add(`${list}/list`, fc.record({ cursor: awkwardValue }));

  const inputs = requests.flatMap((request) => sample(request, 25));
  expect(await bugsFrom(inputs, ([method, params]) => send(owner.token, method, params))).toEqual([]);
});
