import { Command } from 'commander';
import { packageInfo } from '../platform/package.ts';
import { startWithSmallHeap } from './heap.ts';
import { addHookCommands } from './hook.ts';
import { addNotesCommands } from './notes.ts';
import { addWorkflowCommands } from './workflow.ts';

/** The tree of commands: whole, or as much of it as the `wanted` command needs. */
export async function buildProgram(wanted?: string): Promise<Command> {
  const program = new Command('minutehand').description(packageInfo.description).version(packageInfo.version);
  program
    .command('serve')
    .description('start the server')
    .action(() => startWithSmallHeap(async () => (await import('./serve.ts')).serve()));
  addWorkflowCommands(program);
  addHookCommands(program);
  addNotesCommands(program);
  // The operator's commands load every feature, which the others should not wait for.
  if (!program.commands.some((command) => command.name() === wanted)) {
    (await import('./operator.ts')).addOperatorCommands(program);
    (await import('./offline.ts')).addOfflineCommands(program);
    (await import('./doctor.ts')).addDoctorCommand(program);
  }
  return program;
}
