#!/usr/bin/env node
import { Command } from 'commander';
import { AppError } from '../core/errors.ts';
import { packageInfo } from '../platform/package.ts';
import { StartupError } from '../platform/startup-error.ts';
import { startWithSmallHeap } from './heap.ts';
import { addHookCommands } from './hook.ts';
import { addNotesCommands } from './notes.ts';
import { addWorkflowCommands } from './workflow.ts';

const program = new Command('minutehand').description(packageInfo.description).version(packageInfo.version);
program
  .command('serve')
  .description('start the server')
  .action(() => startWithSmallHeap(async () => (await import('./serve.ts')).serve()));
addWorkflowCommands(program);
addHookCommands(program);
addNotesCommands(program);
// The operator's commands load every feature, which the others should not wait for.
if (!process.argv.slice(2, 3).some((name) => ['serve', 'workflow', 'hook', 'notes'].includes(name))) {
  (await import('./operator.ts')).addOperatorCommands(program);
  (await import('./offline.ts')).addOfflineCommands(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof AppError || error instanceof StartupError)) throw error;
  console.error(error instanceof AppError ? error.explain('cli') : error.message);
  process.exitCode = 1;
}
