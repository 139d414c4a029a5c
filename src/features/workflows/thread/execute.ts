import type { MessagePort } from 'node:worker_threads';
import type { EffectReply, RunOutcome } from '../engine/index.ts';
import { seal } from '../sealed.ts';
import type { FromThread, Replay, ToThread } from './messages.ts';
import { replay } from './replay.ts';
import { StepLog } from './step-log.ts';

const REPORT_MS = 200;
const CODE = ['script', 'function'];

export type Outcome = Exclude<RunOutcome, { status: 'succeeded' }> | { status: 'succeeded'; result: Uint8Array };

/** Takes a run as far as it goes. The thread holds no credentials and no database: it asks for each effect. */
export async function execute({ port, ...run }: Replay & { port: MessagePort }): Promise<Outcome> {
  const log = new StepLog(run.now);
  const asked = new Map<string, (reply: EffectReply) => void>();
  const send = (message: FromThread): void => port.postMessage(message);
  const report = (): void => send({ progress: log.report() });
  const stop = new AbortController();
  port.on('message', (message: ToThread) => {
    if (message === 'stop') {
      stop.abort();
      for (const answer of asked.values()) answer({ status: 'suspended' });
    } else {
      asked.get(message.key)?.(JSON.parse(message.reply));
      asked.delete(message.key);
    }
  });
  let earlyReports = 20;
  const reporting = setInterval(report, REPORT_MS);
  send('begun');
  try {
    const outcome = await replay(run, {
      snapshots: false,
      signal: stop.signal,
      onAction(action, step, error): void {
        log.hear(action, step, error);
        // No timer fires while a script spins, so say beforehand that it has begun.
        if (action.action === 'node-start' && CODE.includes(action.node.type) && earlyReports-- > 0) report();
      },
      onWarning: (message) => log.warn(message),
      perform: (effect) =>
        new Promise((resolve) => {
          asked.set(effect.key, resolve);
          send({ effect });
        }),
    });
    if (outcome.status === 'suspended') log.suspend();
    report();
    return outcome.status === 'succeeded'
      ? { ...outcome, result: seal(run.key, JSON.stringify(outcome.result)) }
      : outcome;
  } finally {
    clearInterval(reporting);
  }
}
