import type { Command } from 'commander';

export function addWorkflowCommands(program: Command): void {
  program.command('workflow').description('work with workflow.json files');
}
