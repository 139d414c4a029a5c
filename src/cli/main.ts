#!/usr/bin/env node
import { Command } from 'commander';
import { AppError } from '../core/errors.ts';
import { packageInfo } from '../platform/package.ts';
import { addWorkflowCommands } from './workflow.ts';

const program = new Command('minutehand').description(packageInfo.description).version(packageInfo.version);
addWorkflowCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof AppError)) throw error;
  console.error(error.explain());
  process.exitCode = 1;
}
