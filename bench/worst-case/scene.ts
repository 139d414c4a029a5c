import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Person } from '../../test/replicas/operator.ts';
import { runCli } from '../../test/support/process.ts';
import { createVisitor } from '../../test/support/visitor.ts';
import { callTool } from '../faults/call.ts';
import type { Stage } from '../faults/stage.ts';

export const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

const WORDS = 'send review budget draft vendor quote plan launch hire report call update offsite contract'.split(' ');
const words = (seed: number, count: number) =>
  times(count, (index) => WORDS[(((seed + 1) * (index + 3) * 2654435761) % 9973) % WORDS.length]).join(' ');

export const transcript = (seed: number, lines: number) =>
  times(lines, (line) => `${['Mina', 'Omar', 'Lena'][line % 3]}: ${words(seed + line, 12)} ${seed}.`).join('\n');

/** What the cases share. The heavy user's tasks and meetings are stored once, by the first case that needs them. */
export function createScene(stage: Stage, people: Person[]) {
  const { url, env } = stage.server;
  const heavy = people[0] as Person;
  const pathOf = (name: string) => join(env.DATA_DIR as string, name);

  async function call({ token }: Person, name: string, args: object = {}) {
    const { outcome, data, text } = await callTool(url, token, name, args);
    if (outcome !== 'ok') throw new Error(`${name}: ${outcome} ${text}`);
    return data;
  }

  async function command(...args: string[]) {
    const { code, stderr } = await runCli(args, env);
    if (code !== 0) throw new Error(stderr);
  }

  function browser({ cookie }: Person) {
    const visitor = createVisitor(url);
    visitor.cookies.set('minutehand_session', cookie);
    return visitor;
  }

  function taskFile(format: 'csv' | 'json') {
    const tasks = times(100_000, (index) => ({
      title: `${words(index, 5)} ${index}`,
      due: `2031-0${1 + (index % 9)}-1${index % 10}`,
      priority: ['low', 'medium', 'high'][index % 3],
    }));
    const csv = () => ['title,due,priority', ...tasks.map((task) => Object.values(task).join())].join('\n');
    writeFileSync(pathOf(`tasks.${format}`), format === 'csv' ? csv() : JSON.stringify(tasks));
    return pathOf(`tasks.${format}`);
  }

  const files = { csv: taskFile('csv'), json: taskFile('json') };
  const importTasks = (format: 'csv' | 'json') => command('import', 'tasks', files[format], '--user', heavy.email);
  const stored: { tasks?: Promise<void>; meetings?: Promise<void> } = {};

  async function addMeetings() {
    for (let index = 0; index < 1000; index++)
      await call(heavy, 'add_note', { title: `Meeting ${index}`, text: transcript(index, 600), series: 'Weekly' });
  }

  return {
    url,
    stage,
    people,
    heavy,
    pathOf,
    call,
    command,
    browser,
    importTasks,
    withTasks: () => (stored.tasks ??= importTasks('csv')),
    withMeetings: () => (stored.meetings ??= addMeetings()),
  };
}

export type Scene = ReturnType<typeof createScene>;
