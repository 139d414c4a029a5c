import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { CommandInput, OperatorCommand } from '../core/command.ts';
import { AppError } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { createBackup } from '../ops/backup.ts';
import { systemClock } from '../platform/clock.ts';
import { type Config, readConfig } from '../platform/config.ts';
import { openDatabase } from '../platform/db/index.ts';
import { DataDirBusyError } from '../platform/db/lock.ts';
import { KeyError } from '../platform/keys.ts';
import { createLog, type Log } from '../platform/log.ts';
import { allFeatures, openServices } from '../services.ts';
import { forwardCommand, runCommand } from './control.ts';

/** Long enough for another command, or a server's first start, to finish opening the database. */
const BUSY_WAIT_MS = 60_000;

/** The way to rescue a database whose key is lost. */
async function backUpWithoutKey(
  config: Config,
  log: Log,
  { values }: CommandInput,
  { problem }: KeyError,
): Promise<string> {
  const database = await openDatabase(config, log);
  const wrote = await createBackup(database, config, String(values.path)).finally(() => database.close());
  return `${wrote}\nSECRET_KEY: ${problem} the database. Restoring needs the key that the database was made with, or --without-secrets.`;
}

type Run = (name: string, input: CommandInput) => Promise<string>;

/** Gives `work` a way to run commands: here, opening the database once, or in the server that has it open. */
export async function asOperator<Result>(work: (run: Run) => Promise<Result>): Promise<Result> {
  const config = readConfig(process.env);
  const log = await createLog('error');
  let services: Services | undefined;
  const run: Run = async (name, input) => {
    for (const giveUpAt = Date.now() + BUSY_WAIT_MS; ; await sleep(200)) {
      try {
        services ??= await openServices(config, log, systemClock, 'command');
        return await runCommand(services, name, input);
      } catch (error) {
        if (error instanceof KeyError && name === 'backup create') return backUpWithoutKey(config, log, input, error);
        if (!(error instanceof DataDirBusyError) || Date.now() > giveUpAt) throw error;
        const output = await forwardCommand(config.DATA_DIR, name, input);
        if (output !== undefined) return output;
      }
    }
  };
  try {
    return await work(run);
  } finally {
    await services?.lifetime.close();
  }
}

async function readInput(parsed: Command): Promise<CommandInput> {
  const args = parsed.registeredArguments.map((argument, index) => [argument.name(), parsed.args[index]]);
  const values: CommandInput['values'] = { ...parsed.opts(), ...Object.fromEntries(args) };
  // The command may run in the server, which has another working folder.
  if (typeof values.path === 'string') values.path = resolve(values.path);
  if (typeof values.file !== 'string') return { values, file: new Uint8Array() };
  const file = await readFile(values.file).catch(({ code }) => {
    throw new AppError('file_unreadable', `Cannot read ${values.file} (${code}).`, { fix: 'Check the path.' });
  });
  return { values, file };
}

export function addSubcommand(program: Command, name: OperatorCommand['name']): Command {
  const [groupName, verb] = name.split(' ') as [string, string];
  const group = program.commands.find((each) => each.name() === groupName) ?? program.command(groupName);
  const command = group.command(verb);
  group.description(group.commands.map((each) => each.name()).join(', '));
  return command;
}

function addCommand(program: Command, definition: OperatorCommand): void {
  const command = addSubcommand(program, definition.name).description(definition.description);
  for (const argument of definition.arguments ?? []) command.argument(argument);
  for (const { flags, description, required } of definition.options ?? []) {
    command.addOption(command.createOption(flags, description).makeOptionMandatory(required ?? false));
  }
  command.action(() => asOperator(async (run) => console.log(await run(definition.name, await readInput(command)))));
}

export function addOperatorCommands(program: Command): void {
  for (const definition of allFeatures.flatMap((feature) => feature.commands ?? [])) {
    if (!definition.ownCommandLine) addCommand(program, definition);
  }
}
