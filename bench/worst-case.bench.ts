// `npm run bench -- worst-case [CASE…] [--embedded]`: one user does the worst that is allowed, and another is timed.
// Linux only. It exits with 1 when a limit is passed.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { invoke } from '../src/core/invoke.ts';
import { addChannel } from '../src/features/notifications/index.ts';
import type { Person } from '../test/replicas/operator.ts';
import { report } from './faults/report.ts';
import { startStage } from './faults/stage.ts';
import { megabytesOf, watch } from './worst-case/bystander.ts';
import { cases, storeLongMeetings } from './worst-case/cases.ts';
import { floods } from './worst-case/floods.ts';
import { createScene } from './worst-case/scene.ts';
import { sweep } from './worst-case/sweep.ts';

const { positionals } = parseArgs({ allowPositionals: true });
const all = { ...cases, floods, sweep };
const names = positionals.length > 0 ? positionals : ['idle', ...Object.keys(all)];
const unknown = names.find((name) => name !== 'idle' && !(name in all));
if (unknown) throw new Error(`There is no case "${unknown}". Choose from: idle, ${Object.keys(all).join(', ')}.`);

const people: Person[] = [];
const stage = await startStage({
  async prepare(operator, receiverUrl) {
    while (people.length < 4) people.push(await operator.newUser());
    for (const { ctx } of people) await invoke(addChannel, { type: 'webhook', url: receiverUrl }, ctx);
    if (names.includes('download')) await storeLongMeetings(people[3] as Person);
  },
});
try {
  const scene = createScene(stage, people);
  for (const name of names) {
    if (name === 'idle') {
      await sleep(30_000);
      const idle = megabytesOf(stage);
      report('Nothing, for 30 s', { 'Memory, MB': idle }, { 'at most 260 MB': idle <= 260 });
    } else await all[name as keyof typeof all](scene, (...trial) => watch(stage, ...trial));
  }
} catch (error) {
  console.error(`The end of the server's log:\n${stage.server.output.stderr.slice(-3000)}`);
  throw error;
} finally {
  await stage.remove();
}
