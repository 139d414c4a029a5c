#!/usr/bin/env node
import { explainFailure } from './failure.ts';
import { buildProgram } from './program.ts';

const program = await buildProgram(process.argv[2]);

try {
  await program.parseAsync();
} catch (error) {
  console.error(explainFailure(error));
  process.exitCode = 1;
}
