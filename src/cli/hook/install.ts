import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { applyEdits, type JSONPath, modify, type ParseError, parse } from 'jsonc-parser';
import { AppError } from '../../core/errors.ts';
import { packageFile } from '../../platform/package.ts';
import { findServer, type Server, send, storedServerFile, storeServer } from './server.ts';

interface Agent {
  file(): string;
  events: string[];
  entry(command: string): object;
  /** What the file needs beside its hooks. */
  top?: Record<string, unknown>;
  nextStep?: string;
}

const nested =
  (timeout: number) =>
  (command: string): object => ({ hooks: [{ type: 'command', command, timeout }] });

const AGENTS: Record<string, Agent> = {
  claude: {
    file: () => join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'),
    // Not PermissionRequest, which also fires with the person at the keyboard.
    events: ['UserPromptSubmit', 'Stop', 'StopFailure', 'Notification', 'SessionEnd'],
    entry: nested(3),
  },
  codex: {
    file: () => join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'hooks.json'),
    events: ['UserPromptSubmit', 'Stop', 'PermissionRequest', 'SessionEnd'],
    entry: nested(3),
    nextStep: 'Codex skips a hook until you trust it: open /hooks there.',
  },
  cursor: {
    file: () => join(homedir(), '.cursor', 'hooks.json'),
    events: ['beforeSubmitPrompt', 'afterAgentResponse', 'stop', 'sessionEnd'],
    // On Windows, Cursor runs it in PowerShell.
    entry: (command) => ({ command: process.platform === 'win32' ? `& ${command}` : command, timeout: 3 }),
    top: { version: 1 },
  },
  gemini: {
    file: () => join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json'),
    events: ['BeforeAgent', 'AfterAgent', 'Notification', 'SessionEnd'],
    // Milliseconds, unlike the others.
    entry: nested(3000),
  },
};

/** Tells our entries from the person's own, wherever Minutehand was installed then. */
const MARK = 'hook # minutehand';
const quoted = (path: string): string =>
  process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", `'\\''`)}'`;

function commandFor(event: string): string {
  const program = `${quoted(process.execPath)} ${quoted(packageFile('dist/cli/main.js'))}`;
  if (event !== 'StopFailure' || process.platform === 'win32') return `${program} ${MARK}`;
  // The signal that `claude -p` sends after a failure can come before Node is ready for it, and has read nothing.
  return `trap : TERM; ${program} hook || ${program} ${MARK}`;
}

function withHooks(original: string, agent: Agent, file: string): string {
  const errors: ParseError[] = [];
  const settings = parse(original, errors, { allowTrailingComma: true });
  const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
  const hooks = settings?.hooks ?? {};
  if (
    errors.length > 0 ||
    !isObject(settings) ||
    !isObject(hooks) ||
    agent.events.some((event) => !Array.isArray(hooks[event] ?? []))
  ) {
    throw new AppError(
      'file_unreadable',
      `${file} is not the JSON that this agent's settings should be, so it was left alone.`,
      { fix: 'Mend it and try again.' },
    );
  }
  let text = original;
  const set = (path: JSONPath, value: unknown): void => {
    text = applyEdits(text, modify(text, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
  };
  const isOurs = (entry: { command?: unknown } | null): boolean => String(entry?.command).endsWith(MARK);
  for (const [name, value] of Object.entries(agent.top ?? {})) if (!(name in settings)) set([name], value);
  for (const event of agent.events) {
    const command = commandFor(event);
    const entry = agent.entry(command);
    const entries: { command?: unknown; hooks?: { command?: unknown }[] }[] = hooks[event] ?? [];
    const index = entries.findIndex((each) => isOurs(each) || each?.hooks?.some(isOurs));
    const inner = entries[index]?.hooks?.findIndex(isOurs);
    if (index < 0) set(['hooks', event, -1], entry);
    else if (inner === undefined) set(['hooks', event, index], entry);
    // The person may have put hooks of their own beside ours.
    else set(['hooks', event, index, 'hooks', inner, 'command'], command);
  }
  return text;
}

async function connect(given: Partial<Server>): Promise<string> {
  const server = findServer(given);
  if (!server)
    return 'It does nothing until it knows the server: run this again with --url and --token, or set MINUTEHAND_URL and MINUTEHAND_TOKEN.';
  storeServer(server);
  const problem = await send(server, { moment: 'end', session: 'install' }, AbortSignal.timeout(5000));
  return `The address and token are in ${storedServerFile()}. ${problem ? `But ${problem}` : `${server.url} accepts them.`}`;
}

export async function install(name: string, given: Partial<Server>): Promise<string> {
  const key = name.toLowerCase().replace(/[- ]?(code|cli)$/, '');
  const agent = Object.hasOwn(AGENTS, key) ? AGENTS[key] : undefined;
  if (!agent) throw new AppError('invalid_argument', `There is no agent "${name}".`, { choices: Object.keys(AGENTS) });
  const file = agent.file();
  const original = existsSync(file) ? readFileSync(file, 'utf8').replace(/^\ufeff/, '') : '';
  const changed = withHooks(original.trim() ? original : '{}\n', agent, file);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, changed);
  return [`The hook is in ${file}.`, await connect(given), agent.nextStep].filter(Boolean).join('\n');
}
