#!/usr/bin/env node
import { AppError } from '../core/errors.ts';
import { StartupError } from '../platform/startup-error.ts';
import { buildProgram } from './program.ts';

const program = await buildProgram(process.argv[2]);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof AppError || error instanceof StartupError)) throw error;
  console.error(error instanceof AppError ? error.explain('cli') : error.message);
  process.exitCode = 1;
}
