import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { packageFile } from '../../../../platform/package.ts';
import { type PythonJob, type PythonReply, WATCHDOG_SIGNALS } from './python-protocol.ts';

const ENTRY = 'dist/features/workflows/engine/code/python-process.js';
const IDLE_MS = 10_000;
const CAUSES: Record<string, string> = {
  [WATCHDOG_SIGNALS.time]: 'TimeoutError',
  [WATCHDOG_SIGNALS.memory]: 'MemoryError',
};

const idle = new Map<ChildProcess, NodeJS.Timeout>();
let delegate: typeof askPython | undefined;

/** For a thread that must not own processes. */
export function delegatePython(to: typeof askPython): void {
  delegate = to;
}

/**
 * Runs a job in a child process with an empty environment. The interpreter is native code that deeply nested
 * values can crash, which in a thread would take the whole server with it.
 */
export async function askPython(job: PythonJob, signal?: AbortSignal): Promise<PythonReply> {
  if (delegate) return delegate(job, signal);
  const child = takeIdle() ?? (await start());
  const stop = (): boolean => child.kill('SIGKILL');
  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();
  // A failure to send means that the child has died, which its exit reports.
  child.send(job, () => {});
  const reply = await nextMessage(child);
  signal?.removeEventListener('abort', stop);
  if (reply && !child.killed) release(child);
  return reply ?? { error: { type: CAUSES[child.signalCode ?? ''] ?? 'Crash', message: 'the interpreter stopped' } };
}

async function start(): Promise<ChildProcess> {
  const child = fork(packageFile(ENTRY), { env: {}, execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  await once(child, 'spawn');
  // Like a workflow thread, so that a function that spins takes no more of a busy core than a script.
  setPriority(child.pid as number, Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));
  child.on('exit', () => forget(child));
  if (!(await nextMessage(child))) throw new Error('The Python interpreter (@pydantic/monty) could not be started');
  return child;
}

/** Undefined if the child exits first. */
function nextMessage(child: ChildProcess): Promise<PythonReply | undefined> {
  return new Promise((resolve) => {
    const settle = (reply?: PythonReply): void => {
      child.off('message', settle).off('exit', exited);
      resolve(reply);
    };
    const exited = (): void => settle();
    child.on('message', settle).on('exit', exited);
  });
}

function takeIdle(): ChildProcess | undefined {
  const [child] = idle.keys();
  if (!child) return undefined;
  forget(child);
  child.ref();
  child.channel?.ref();
  return child;
}

function forget(child: ChildProcess): void {
  clearTimeout(idle.get(child));
  idle.delete(child);
}

/** An idle child never keeps this process alive, and exits when this one does. */
function release(child: ChildProcess): void {
  child.unref();
  child.channel?.unref();
  const retire = (): void => {
    forget(child);
    child.kill();
  };
  idle.set(child, setTimeout(retire, IDLE_MS).unref());
}
