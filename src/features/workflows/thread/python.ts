import { once } from 'node:events';
import { MessageChannel, type MessagePort, parentPort } from 'node:worker_threads';
import { askPython } from '../engine/code/python-pool.ts';
import type { PythonJob, PythonReply } from '../engine/code/python-protocol.ts';

// Only the thread that started a process can reap it, and a workflow thread may be terminated at any moment.
// So the main thread keeps the Python processes, and each job has a port whose closing ends it.

interface PythonRequest {
  job: PythonJob;
  port: MessagePort;
}

const crash = (message: string): PythonReply => ({ error: { type: 'Crash', message } });

export async function askMainThread(job: PythonJob, signal?: AbortSignal): Promise<PythonReply> {
  const { port1, port2: port } = new MessageChannel();
  parentPort?.postMessage({ job, port } satisfies PythonRequest, [port]);
  const [reply] = await once(port1, 'message', { signal }).catch(() => [crash('the interpreter stopped')]);
  port1.close();
  if (reply instanceof Error) throw reply;
  return reply;
}

export async function answerThread({ job, port }: PythonRequest): Promise<void> {
  const gone = new AbortController();
  const abort = (): void => gone.abort();
  port.once('close', abort);
  port.postMessage(await askPython(job, gone.signal).catch((error: Error) => error));
}
