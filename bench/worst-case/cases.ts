import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { noteFiles, notes } from '../../src/features/minutes/schema.ts';
import type { Person } from '../../test/replicas/operator.ts';
import { createVisitor } from '../../test/support/visitor.ts';
import { chain } from '../../test/workflows/support.ts';
import { callTool, secondsUntil } from '../faults/call.ts';
import type { Watch } from './bystander.ts';
import { type Scene, times, transcript } from './scene.ts';

const COSTLY_RULE = `FREQ=YEARLY;BYWEEKNO=${times(20, (week) => week + 1)};BYDAY=MO,TU,WE,TH,FR,SA,SU;BYMONTH=9`;

async function rules({ call, people }: Scene, watch: Watch) {
  const add = times(100, (index) => ({ title: `Rule ${index}`, repeat: COSTLY_RULE }));
  await watch('batch_tasks with 100 costly RRULEs', () => call(people[1] as Person, 'batch_tasks', { add }));
}

async function signIns({ url }: Scene, watch: Watch) {
  const visitors = times(250, () => createVisitor(url));
  for (const visitor of visitors) await visitor.get('/sign-in');
  await watch('250 parallel wrong sign-ins', () =>
    Promise.all(
      visitors.map((visitor, index) => visitor.post('/sign-in', { email: `${index}@example.com`, password: 'wrong' })),
    ),
  );
}

async function reminders({ url, people, command, pathOf }: Scene, watch: Watch) {
  const { token, email } = people[2] as Person;
  const due = Date.now() + 75_000;
  const remind = new Date(due).toISOString();
  const rows = times(5000, (index) => `Burst ${index},${remind}`);
  writeFileSync(pathOf('burst.csv'), ['title,remind', ...rows].join('\n'));
  await watch('Imports 5,000 reminders', () => command('import', 'tasks', pathOf('burst.csv'), '--user', email));
  if (Date.now() > due) throw new Error('The reminders fell due before all were added.');
  await sleep(due - Date.now() - 1000);
  const isSent = async () =>
    (await callTool(url, token, 'list_tasks', { query: 'Burst 4999' })).data.tasks.every(
      (task: { remind_at?: string }) => !task.remind_at,
    );
  await watch('5,000 reminders in one second, to a webhook', () => secondsUntil(() => sleep(1000).then(isSent)));
}

async function imports({ withTasks, importTasks }: Scene, watch: Watch) {
  await watch('Imports 100,000 tasks from CSV', withTasks);
  await watch('Imports them again, from JSON', () => importTasks('json'));
}

async function backup({ withTasks, command, pathOf }: Scene, watch: Watch) {
  await withTasks();
  await watch('Takes a backup', () => command('backup', 'create', pathOf('all.backup')));
}

/** Written straight into the tables before the server starts, since reading this much would take a quarter of an hour. */
export async function storeLongMeetings({ id, ctx: { db } }: Person) {
  const text = transcript(1, 6300);
  for (let index = 0; index < 1000; index++) {
    const [noteId, title] = [`n${index}`, `Meeting ${index}`];
    const read = { layout: 'speakers', language: 'en', lineCount: 6300, indexedVersion: 0 } as const;
    await db.insert(notes).values({ id: noteId, userId: id, title, createdAt: new Date(), ...read });
    await db.insert(noteFiles).values({ userId: id, noteId, position: 1, text, fingerprint: noteId });
  }
}

async function download({ browser, people, url }: Scene, watch: Watch) {
  const owner = people[3] as Person;
  const { html } = await browser(owner).get('/settings/data');
  const body = new URLSearchParams({ _csrf: /name="_csrf" value="([^"]*)"/.exec(html)?.[1] ?? '' });
  async function megabytesReceived() {
    const headers = { cookie: `minutehand_session=${owner.cookie}` };
    const response = await fetch(`${url}/settings/data/download`, { method: 'POST', headers, body });
    let bytes = 0;
    for await (const chunk of response.body ?? []) bytes += chunk.length;
    return bytes / 1e6;
  }
  const more = { 'its figure, the MB received, is over 550': (megabytes: number) => megabytes > 550 };
  await watch('Downloads their data, with 1,000 long meetings', megabytesReceived, { megabytes: 50, more });
}

async function scripts({ call, people: [waiting, ...looping] }: Scene, watch: Watch) {
  const run = (person: Person, script: string, wait_seconds: number) =>
    call(person, 'run_workflow', { workflow: chain([{ type: 'script', script }]), wait_seconds });
  async function oneStepMs() {
    const loops = looping.flatMap((person) => times(4, () => person));
    const runs = await Promise.all(loops.map((person) => run(person, 'for (;;);', 0)));
    await sleep(3000);
    const started = performance.now();
    const { status } = await run(waiting as Person, 'return { one: 1 }', 50);
    const waited = performance.now() - started;
    for (const [index, { run_id }] of runs.entries())
      await call(loops[index] as Person, 'control_run', { run_id, action: 'cancel' }).catch(() => {});
    return status === 'succeeded' ? waited : Number.POSITIVE_INFINITY;
  }
  const more = { "its figure, another's one-step run, is under 3,000 ms": (waited: number) => waited < 3000 };
  await watch('Three users start four looping scripts each', oneStepMs, { more });
}

export const cases = { rules, 'sign-ins': signIns, import: imports, backup, download, scripts, reminders };
