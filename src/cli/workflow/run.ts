import { once } from 'node:events';
import { AppError } from '../../core/errors.ts';
import { type Budgets, DEFAULT_BUDGETS, runWorkflow } from '../../features/workflows/engine/index.ts';
import { readData, readWorkflow } from './files.ts';
import { type HostOptions, localOutside, localPerform } from './host.ts';
import { createLog } from './log.ts';

interface RunFlags extends HostOptions {
  data?: string;
  format: boolean;
  dryRun?: boolean;
  budget?: string[];
}

const INTERRUPTED = 130;

export async function run(path: string, flags: RunFlags): Promise<void> {
  const log = createLog(flags);
  const budgets = readBudgets(flags.budget ?? []);
  const workflow = await readWorkflow(path, !/^(error|critical)$/i.test(flags.logLevel ?? ''));
  const data = flags.data === undefined ? null : readData(flags.data);

  const { stdout } = process;
  const stop = new AbortController();
  // The reader has gone, as with `| head`.
  stdout.on('error', () => stop.abort());
  const outside = localOutside(flags);
  const outcome = await runWorkflow(workflow, {
    data,
    budgets,
    dryRun: flags.dryRun,
    signal: stop.signal,
    perform: localPerform(outside, log),
    onAction: (action) => stdout.write(`${JSON.stringify(action, null, flags.format ? 4 : undefined)}\n`),
    onWarning: (message) => log('WARNING', message),
    drain: () => (stdout.writableNeedDrain ? once(stdout, 'drain').catch(() => {}) : undefined),
  }).finally(() => outside.close());

  if (outcome.status === 'failed') throw new AppError(outcome.error.code, outcome.error.message);
  if (outcome.status !== 'succeeded') process.exitCode = INTERRUPTED;
}

function readBudgets(settings: string[]): Partial<Budgets> {
  return Object.fromEntries(
    settings.map((setting) => {
      const [name = '', value] = setting.split('=');
      if (
        Object.hasOwn(DEFAULT_BUDGETS, name) &&
        Number(value) >= 1 &&
        Number(value) < 2 ** (name.endsWith('Ms') ? 30 : 53)
      ) {
        return [name, Number(value)];
      }
      throw new AppError('invalid_option', `--budget ${setting} is not a budget's name, "=" and a positive number.`, {
        choices: Object.keys(DEFAULT_BUDGETS),
      });
    }),
  );
}
