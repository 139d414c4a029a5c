import { type Command, Option } from 'commander';

export function addPushCommand(workflow: Command): void {
  workflow
    .command('push')
    .description('save a workflow on a Minutehand server, with the token in MINUTEHAND_TOKEN')
    .argument('<path>', 'the workflow file')
    .addOption(
      new Option('--server <url>', "the server's address").env('MINUTEHAND_URL').default('http://localhost:3000'),
    )
    .option('--schedule <cron>', 'run it on this schedule; "none" removes it')
    .option('--events <names>', 'run it on these events, separated by commas; "none" removes them')
    .option('--publish', 'offer it as a tool of its own')
    .option('--run', 'run it there, and print the outcome as JSON')
    .option('--dry-run', 'the same, but only reading, and changing nothing')
    .option('--data <json-or-file>', 'the input: a JSON object, or a file that holds one')
    .action(async (path, options) => (await import('./workflow-push-action.ts')).push(path, options));
}
