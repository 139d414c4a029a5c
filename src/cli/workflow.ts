import { type Command, Option } from 'commander';
import { addPushCommand } from './workflow-push.ts';

const sharedOptions = (): Option[] => [
  new Option('--store-path <folder>', "where sign-ins are saved (default: the user's data folder)"),
  new Option('--log-level <level>', 'DEBUG, INFO, WARNING (the default), ERROR or CRITICAL'),
  new Option('--log-format <format>', 'with %(levelname)s, %(message)s, %(asctime)s and %(name)s'),
];

/** Every command of the program imports this file, so each action loads its own code. */
export function addWorkflowCommands(program: Command): void {
  const workflow = program
    .command('workflow')
    .description('work with workflow.json files')
    .configureHelp({ showGlobalOptions: true });
  for (const option of sharedOptions()) workflow.addOption(option);
  // Jotsu's users write these before the word "workflow".
  if (process.argv.includes('workflow')) for (const option of sharedOptions()) program.addOption(option.hideHelp());

  workflow
    .command('init')
    .description('write a new workflow file')
    .argument('[path]', 'the file to write', 'workflow.json')
    .option('--id <id>', "the workflow's id (default: generated)")
    .option('--name <name>', "the workflow's name")
    .option('--description <text>', 'what the workflow does')
    .option('-f, --force', 'overwrite without asking')
    .action(async (path, options) => (await import('./workflow/init.ts')).init(path, options));

  workflow
    .command('validate')
    .description('check a workflow without running it')
    .argument('<path>', 'the workflow file')
    .action(async (path) => (await import('./workflow/files.ts')).validate(path));

  workflow
    .command('run')
    .description('run a workflow and print each action as JSON')
    .argument('<path>', 'the workflow file')
    .option('--data <json-or-file>', 'the input: a JSON object, or a file that holds one')
    .option('--no-format', 'print one action a line')
    .option('--dry-run', 'call no server or model, and wait for nothing')
    .option('--budget <name=number>', 'change a budget, such as timeMs=600000', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .action(async (path, _, command: Command) =>
      (await import('./workflow/run.ts')).run(path, command.optsWithGlobals()),
    );

  workflow
    .command('authenticate')
    .description("sign in to a workflow's servers without running it")
    .argument('<path>', 'the workflow file')
    .option('-f, --force', 'disregard saved sign-ins')
    .action(async (path, _, command: Command) =>
      (await import('./workflow/authenticate.ts')).authenticate(path, command.optsWithGlobals()),
    );

  addPushCommand(workflow);
}
