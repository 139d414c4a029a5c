import type { Command } from 'commander';

export function addNotesCommands(program: Command): void {
  program
    .command('notes')
    .description('add')
    .command('add')
    .description('Add transcripts or typed notes, from files or folders')
    .argument('<files...>')
    .option('--user <email>', "whose meetings they become, on the server's own machine; created if new")
    .option('--url <url>', 'from anywhere else: the server; by default MINUTEHAND_URL')
    .option('--token <token>', 'a token that may write minutes; by default MINUTEHAND_TOKEN')
    .option('--together', 'the files are one meeting, such as a transcript and its chat')
    .option('--title <title>')
    .option('--date <day>', 'the day of the meeting, if the file lacks it')
    .option('--series <name>', 'the name of a recurring meeting')
    .option('--encoding <name>', 'if not UTF-8, such as windows-1252 or shift_jis')
    .action(async (paths, options) => (await import('./notes-add.ts')).addNotes(paths, options));
}
