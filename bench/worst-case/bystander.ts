import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, secondsUntil } from '../faults/call.ts';
import { report } from '../faults/report.ts';
import type { Stage } from '../faults/stage.ts';

export function megabytesOf({ server }: Stage): number {
  const status = readFileSync(`/proc/${server.child.pid}/status`, 'utf8');
  return Math.round((Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) * 1024) / 1e6);
}

/** All threads together. Unlike the time of a wait, it does not grow when other programs share the machine. */
function processorMs({ server }: Stage): number {
  const [user, system] = readFileSync(`/proc/${server.child.pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * 10;
}

interface Expectations {
  /** How much the server's memory may grow. */
  megabytes?: number;
  /** Judges what the work resolved to. */
  more?: Record<string, (result: number) => boolean>;
}

/** Runs `work` while another user lists tasks, and is reminded of one every second, through a webhook. */
export async function watch(stage: Stage, title: string, work: () => Promise<unknown>, expected: Expectations = {}) {
  const { server, receiver, tokens } = stage;
  const call = (name: string, args = {}) => callTool(server.url, tokens[0] as string, name, args);
  const before = megabytesOf(stage);
  const worst = { list: 0, health: 0, work: 0, late: 0, megabytes: before };
  const awaited = new Map<string, number>();
  let [running, failures] = [true, 0];
  receiver.onMessage = ({ title }) => {
    worst.late = Math.max(worst.late, Date.now() - (awaited.get(title) ?? Date.now()));
    awaited.delete(title);
  };

  async function every(pauseMs: number, step: () => Promise<void>) {
    for (; running; await sleep(pauseMs)) await step();
  }
  const loops = [
    every(20, async () => {
      const spent = processorMs(stage);
      const { outcome, milliseconds } = await call('list_tasks');
      worst.work = Math.max(worst.work, processorMs(stage) - spent);
      if (outcome !== 'ok') failures++;
      worst.list = Math.max(worst.list, milliseconds);
    }),
    every(20, async () => {
      const started = performance.now();
      await (await fetch(`${server.url}/healthz`)).text();
      worst.health = Math.max(worst.health, performance.now() - started);
      worst.megabytes = Math.max(worst.megabytes, megabytesOf(stage));
    }),
    every(1000, async () => {
      const [title, at] = [crypto.randomUUID(), Math.ceil(Date.now() / 1000 + 0.5) * 1000];
      awaited.set(title, at);
      if ((await call('add_task', { title, remind: new Date(at).toISOString() })).outcome !== 'ok') failures++;
    }),
  ];

  const started = performance.now();
  const result = await work().finally(() => {
    running = false;
  });
  const seconds = (performance.now() - started) / 1000;
  await Promise.all(loops);
  await secondsUntil(() => awaited.size === 0, 60);
  const growth = worst.megabytes - before;
  report(
    title,
    {
      'It took, seconds': seconds.toFixed(1),
      ...(typeof result === 'number' && { 'Its own figure': Math.round(result) }),
      "Another's slowest list_tasks, /healthz, ms": `${Math.round(worst.list)}, ${Math.round(worst.health)}`,
      'Most server CPU during one such wait, ms': worst.work,
      'Their latest reminder, ms': worst.late,
      'Memory before, and its growth, MB': `${before}, ${growth}`,
    },
    {
      'others are answered within 500 ms': failures === 0 && worst.list <= 500,
      'their reminders come within 2 s': awaited.size === 0 && worst.late <= 2000,
      ...(expected.megabytes && { [`memory grows under ${expected.megabytes} MB`]: growth < expected.megabytes }),
      ...Object.fromEntries(Object.entries(expected.more ?? {}).map(([name, holds]) => [name, holds(Number(result))])),
    },
  );
}

export type Watch = (title: string, work: () => Promise<unknown>, expected?: Expectations) => Promise<void>;
