import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { beforeAll, expect, it } from 'vitest';
import { ALL_SCOPES, AREAS, type Area } from '../../src/core/scopes.ts';
import { useGoogle } from '../google/support.ts';
import { DRAFT, save } from '../minutes/support.ts';
import { LOOPBACK_ALLOWED } from '../notifications/support.ts';
import type { Connection, Data } from '../support/client.ts';
import { chain, ended, own, run, startOutside, storeConnection, until } from '../workflows/support.ts';

const { app, linkedUser } = useGoogle({ env: LOOPBACK_ALLOWED });

/** "findme" stands beside each marker, so that a search can reach it without naming it. */
const marked = (area: Area) => `findme ${area}marker`;

let email: string;
/** Values for arguments and URI variables, by name. */
let known: Record<string, unknown[]>;

async function runExamples(user: Awaited<ReturnType<typeof linkedUser>>, note_id: string) {
  const tracker = await startOutside({ get_ticket: () => ({ subject: 'Printer jam' }) });
  await storeConnection(await user.webContext(), 'Tracker', tracker.url);
  for (const file of readdirSync('examples/workflows')) {
    const text = readFileSync(`examples/workflows/${file}`, 'utf8');
    const workflow = parse(text.replace('https://tracker.example.com/mcp', tracker.url));
    const onMinutes = workflow.id === 'minutes-to-tasks';
    await user.call('save_workflow', { workflow, events: onMinutes ? ['minutes.saved'] : [] });
    if (!onMinutes) await run(user, { id: workflow.id, data: { ticket: 1, note_id } });
  }
  await save(user, note_id, DRAFT.replaceAll('foreword', marked('minutes')));
  await until(async () => (await user.call('list_runs', { id: 'minutes-to-tasks', status: 'waiting' })).runs[0]);
  tracker.stop();
}

beforeAll(async () => {
  const user = await linkedUser();
  await user.call('update_settings', { name: marked('account') });
  const { task } = await user.call('add_task', { title: marked('todos'), due: 'today', remind: 'in 1 minute' });
  const googleTask = user.inbox.add({ title: marked('google'), due: '2020-01-01' });
  await user.call('notify', { message: marked('timers') });
  await user.call('start-timer', { label: marked('timers') });
  const { note_id } = await user.call('add_note', { title: marked('minutes'), text: `Mina: ${marked('minutes')}.` });
  await app.advance(61);
  await runExamples(user, note_id);
  const quoting = [
    own('get_agenda', {}, { member: 'agenda' }),
    own('start-timer', { label: `"${marked('workflows')}"`, summary: '$string(agenda)' }),
    own('notify', { message: `"${marked('workflows')}"` }),
  ];
  await user.call('save_workflow', { workflow: chain(quoting, { id: 'quoting', name: marked('workflows') }) });
  expect((await run(user, { id: 'quoting' })).status).toBe('succeeded');
  email = user.email;
  known = {
    query: ['findme'],
    note_id: [note_id],
    task_id: [task.id],
    id: [task.id, note_id, googleTask.id, 'quoting', `todo:${task.id}`, `note:${note_id}`].map(String),
    run_id: (await user.call('list_runs')).runs.map((each: Data) => each.run_id),
    steps_after: [0],
    step: ['1:n1', '1:agenda', '2:ask'],
  };
});

/** With none of the arguments, and with every choice of those that have known values. */
function argumentsFor(names: string[]): Record<string, Data>[] {
  const choices = names
    .filter((name) => known[name])
    .reduce(
      (all, name) => all.flatMap((args) => known[name]?.map((value) => ({ ...args, [name]: value })) ?? []),
      [{}],
    );
  return [{}, ...choices];
}

/** All that a client can get out of the tools that change nothing, and of resources, prompts and completions. */
async function everythingShownTo({ client }: Connection): Promise<string> {
  const shown: unknown[] = [];
  const note = async (answer: Promise<unknown>) => shown.push(await answer.catch(String));
  const { tools } = await client.listTools();
  for (const { name, inputSchema, annotations } of tools) {
    if (!annotations?.readOnlyHint) continue;
    for (const args of argumentsFor(Object.keys(inputSchema.properties ?? {})))
      await note(client.callTool({ name, arguments: args }));
  }
  for (const { uri } of (await client.listResources()).resources) await note(client.readResource({ uri }));
  for (const { uriTemplate } of (await client.listResourceTemplates()).resourceTemplates) {
    const names = uriTemplate.match(/(?<=\{)\w+/g) ?? [];
    for (const name of names)
      await note(client.complete({ ref: { type: 'ref/resource', uri: uriTemplate }, argument: { name, value: '' } }));
    for (const args of argumentsFor(names))
      await note(client.readResource({ uri: uriTemplate.replace(/\{(\w+)\}/g, (_all, name) => args[name]) }));
  }
  for (const { name, arguments: given = [] } of (await client.listPrompts()).prompts) {
    for (const argument of given)
      await note(client.complete({ ref: { type: 'ref/prompt', name }, argument: { name: argument.name, value: '' } }));
    for (const args of argumentsFor(given.map((argument) => argument.name)))
      await note(client.getPrompt({ name, arguments: args }));
  }
  return JSON.stringify([tools, shown]);
}

const areas = Object.keys(AREAS) as Area[];

it.each(areas)('a token without %s is shown nothing that came from there', async (area) => {
  const scopes = ALL_SCOPES.filter((scope) => !scope.startsWith(`${area}:`));
  const shown = await everythingShownTo(await app.newUser({ email, scopes }));
  expect(areas.filter((each) => shown.includes(`${each}marker`))).toEqual(areas.filter((each) => each !== area));
});

it('a token with every area reads the derived messages', async () => {
  const { client } = await app.newUser({ email });
  const inbox = JSON.stringify(await client.readResource({ uri: 'minutehand://inbox' }));
  for (const area of areas.filter((each) => each !== 'account')) expect(inbox).toContain(`${area}marker`);
});

it("an overdue timer's event tells a workflow nothing from an area that it lacks", async () => {
  const full = await app.newUser();
  const narrow = await app.newUser({ email: full.email, scopes: ALL_SCOPES.filter((scope) => !/^todos/.test(scope)) });
  await full.call('add_task', { title: marked('todos') });
  const listeners = Object.entries({ full, narrow });
  for (const [id, user] of listeners)
    await user.call('save_workflow', { workflow: chain([], { id }), events: ['timer.overdue'] });
  const quoting = [
    own('list_tasks', {}, { member: 'list' }),
    own('start-timer', { summary: '$string(list)' }, { member: 'timer' }),
    own('check-overdue', { startTime: 'timer.startTime' }),
  ];
  await run(full, { workflow: chain(quoting) });
  for (const [id, user] of listeners) {
    const [{ run_id }] = (await user.call('list_runs', { id })).runs;
    await ended(user, run_id);
    const { result } = await user.call('get_run', { run_id, with_input: true });
    expect([result.reason, JSON.stringify(result).includes('todosmarker')]).toEqual(['checked', id === 'full']);
  }
});
