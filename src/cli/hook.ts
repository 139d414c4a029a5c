import type { Command } from 'commander';

export function addHookCommands(program: Command): void {
  const hook = program
    .command('hook')
    .description('read one event of Claude Code, Codex, Cursor or Gemini CLI on standard input, and time its work')
    // Failing would get in the agent's way.
    .allowExcessArguments()
    .allowUnknownOption()
    .action(async () => {
      // After a failure, `claude -p` ends its hooks within 0.3 seconds. This one ends by itself, in time.
      process.on('SIGTERM', () => {});
      await (await import('./hook/report.ts')).reportEvent();
    });
  hook
    .command('install')
    .description("add the hook to an agent's settings, keeping what is there")
    .argument('<agent>', 'claude, codex, cursor or gemini')
    .option('--url <url>', 'the server; by default MINUTEHAND_URL')
    .option('--token <token>', 'a personal token that may use timers; by default MINUTEHAND_TOKEN')
    .action(async (agent, options) => console.log(await (await import('./hook/install.ts')).install(agent, options)));
}
