// Times a team's calls through MCP against a server process, as a series grows from 10 meetings to 100.
import { type Connection, connect } from '../test/support/client.ts';
import { createToken, runCli, startServer } from '../test/support/process.ts';
import { createStorage } from '../test/support/storage.ts';
import { holdMeeting } from '../test/teams/support.ts';
import { median } from './median.ts';

const [SIZES, ITEMS, ROUNDS] = [[10, 100], 10, 7];
const NAMES = ['Mina Okafor', 'Tom Lindqvist', 'Priya Raman'];

const storage = await createStorage();
const server = await startServer({ ...storage.env, RATE_LIMIT_PER_MINUTE: '0' });
const times: Record<string, Record<string, number>> = {};
const people: Connection[] = [];

async function join(name: string) {
  const email = `${name.split(' ')[0]}@example.com`;
  await runCli(['team', 'add', 'Bench', email], server.env);
  const person = await connect(server.url, await createToken(server.env, email));
  await person.call('update_settings', { name });
  return person;
}

async function timed(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

try {
  for (const name of NAMES) people.push(await join(name));
  const [mina, tom] = people;
  const sending: number[] = [];
  for (let held = 1; held <= Math.max(...SIZES); held++) {
    const rows = Array.from({ length: ITEMS }, (_, at) => [`Check part ${at} of batch ${held}`, NAMES[at % 3]]);
    const note_id = await holdMeeting(mina, NAMES, rows as never, { series: 'Weekly', decision: 'Go on.' });
    await mina.call('share_minutes', { note_id, team: 'Bench' });
    sending.push(await timed(() => mina.call('send_action_items', { note_id, assign: true })));
    if (!SIZES.includes(held)) continue;
    const record = (row: string, values: number[]) => {
      times[row] = { ...times[row], [`${held} meetings, ms`]: Math.round(median(values)) };
    };
    record(`send_action_items, assigning, ${ITEMS} items`, sending.slice(-ROUNDS));
    const calls = {
      'prepare_meeting, the author': () => mina.call('prepare_meeting', { series: 'Weekly' }),
      'prepare_meeting, a teammate': () => tom.call('prepare_meeting', { series: 'Weekly' }),
      'check_minutes_grounding, one line': () =>
        mina.call('check_minutes_grounding', { note_id, draft: 'Tom has news.' }),
    };
    for (const [row, call] of Object.entries(calls)) {
      const values = [];
      for (let round = 0; round < ROUNDS; round++) values.push(await timed(call));
      record(row, values);
    }
  }
  console.table(times);
} finally {
  await Promise.all(people.map(({ client }) => client.close()));
  await server.stop();
  await storage.remove();
}
