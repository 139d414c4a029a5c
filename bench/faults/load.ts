import { setTimeout as sleep } from 'node:timers/promises';
import { DRAFT } from '../../test/minutes/support.ts';
import { addTodo, chain } from '../../test/workflows/support.ts';
import { callTool } from './call.ts';
import type { Stage } from './stage.ts';

const WRITERS_PER_USER = 2;
const PAUSE_MS = 20;
const RETRY_SECONDS = 180;

/** What the server has acknowledged. Each text is unique, so it must be found exactly as often as it says here. */
export class Ledger {
  tasks = new Map<string, number>();
  messages: string[] = [];
  minutes: string[] = [];
  runs: { token: string; id: string }[] = [];
  outcomes = new Map<string, number>();
  gaveUp = 0;
  slowestMs = 0;
  /** When each writer began the last step that it finished. */
  lastSteps: number[] = [];
}

function writer({ server: { url } }: Stage, token: string, ledger: Ledger) {
  async function once(name: string, args: object) {
    const { outcome, data, milliseconds } = await callTool(url, token, name, args);
    ledger.outcomes.set(outcome, (ledger.outcomes.get(outcome) ?? 0) + 1);
    ledger.slowestMs = Math.max(ledger.slowestMs, milliseconds);
    return data;
  }

  /** Sends the same call again until it is acknowledged, and never after that. */
  async function retried(name: string, args: object) {
    for (const deadline = Date.now() + RETRY_SECONDS * 1000; Date.now() < deadline; await sleep(50)) {
      const data = await once(name, args);
      if (data) return data;
    }
    throw new Error(`${name} was never acknowledged`);
  }

  async function task(title: string) {
    await retried('add_task', { title, idempotency_key: title });
    ledger.tasks.set(title, 1);
  }

  async function batch(key: string) {
    const add = ['a', 'b', 'c'].map((letter) => ({ title: key + letter }));
    const { failed } = await retried('batch_tasks', { add, idempotency_key: key });
    if (!failed) for (const { title } of add) ledger.tasks.set(title, 1);
    else throw new Error('A batch was stored in part');
  }

  async function repeatingTask(title: string) {
    const added = await retried('add_task', { title, due: 'today', repeat: 'daily', idempotency_key: title });
    await retried('complete_task', { task_id: added.task.id });
    ledger.tasks.set(title, 2);
  }

  const notification = (at?: string) => async (message: string) => {
    await retried('notify', { message, at, idempotency_key: message });
    ledger.messages.push(message);
  };

  async function minutes(title: string) {
    const { note_id } = await retried('add_note', { title, text: `Mina: ${title} is settled.` });
    const { approval_token } = await retried('preview_save_minutes', { note_id, draft: DRAFT });
    await retried('save_minutes', { note_id, draft: DRAFT, approval_token, user_approved: true });
    ledger.minutes.push(note_id);
  }

  async function workflow(key: string) {
    const titles = [`${key}x`, `${key}y`];
    const nodes = [addTodo(titles[0]), { type: 'sleep', seconds: 1 }, addTodo(titles[1])];
    const run = await once('run_workflow', { workflow: chain(nodes), wait_seconds: 0 });
    // A start has no idempotency key, so it is not sent again.
    if (!run) return;
    ledger.runs.push({ token, id: run.run_id });
    for (const title of titles) ledger.tasks.set(title, 1);
  }

  const read = () => retried('get_agenda', {});
  const usual = [task, batch, repeatingTask, read, task, notification(), task, notification('in 2 seconds')];
  return [...usual, ...usual, minutes, ...usual, ...usual, workflow];
}

/** Mixed calls from every user, until `stop`. */
export function startLoad(stage: Stage) {
  const ledger = new Ledger();
  let [running, count] = [true, 0];
  const tokens = stage.tokens.flatMap((token) => Array<string>(WRITERS_PER_USER).fill(token));
  const loops = tokens.map(async (token, index) => {
    const steps = writer(stage, token, ledger);
    ledger.lastSteps[index] = 0;
    for (let turn = index * 5; running; turn++) {
      const sent = performance.now();
      await steps[turn % steps.length](`w${++count}`).catch(() => ledger.gaveUp++);
      ledger.lastSteps[index] = sent;
      await sleep(PAUSE_MS);
    }
  });
  return {
    ledger,
    async stop() {
      running = false;
      await Promise.all(loops);
    },
  };
}

export type Load = ReturnType<typeof startLoad>;
