import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../package.ts';
import { DISK_FULL } from '../database.ts';

export interface EngineOptions {
  folder: string;
  task: 'serve' | 'read a copy';
}

export type EngineMessage = 'ready' | Uint8Array | { fatal: string };

const CLOSE_MS = 5000;
const LONGEST_STREAK_MS = 10;
/** The first byte of the message with which a client hangs up. */
const TERMINATE = 'X'.charCodeAt(0);

function failureOf(reason: string): Error {
  const code = /No space left on device|Quota exceeded/i.test(reason) ? DISK_FULL : undefined;
  return Object.assign(new Error(reason), { code });
}

/** One run of PGlite, in a thread of its own. */
export class Engine {
  readonly ready: Promise<void>;
  /** Resolves, with the reason, when the thread has ended. */
  readonly ended: Promise<Error>;
  readonly #worker: Worker;
  /** Who waits for each answer, oldest first. */
  readonly #waiting: ((answer: Uint8Array) => void)[] = [];

  constructor(options: EngineOptions) {
    this.#worker = new Worker(packageFile('dist/platform/db/embedded/worker.js'), {
      workerData: options,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    let reason = 'it was closed';
    this.#worker.on('error', (error) => {
      reason = error.message ?? 'it could not use its files';
    });
    this.ended = new Promise((resolve) => this.#worker.once('exit', () => resolve(failureOf(reason))));
    this.ready = new Promise((resolve, reject) => {
      void this.ended.then(reject);
      this.#worker.on('message', (message: EngineMessage) => {
        if (message === 'ready') resolve();
        else if ('fatal' in message) reason = message.fatal;
        else this.#waiting.shift()?.(message);
      });
    });
  }

  ask(request: Uint8Array<ArrayBuffer>, onAnswer: (answer: Uint8Array) => void): void {
    this.#waiting.push(onAnswer);
    this.#worker.postMessage(request, [request.buffer]);
  }

  /** A query that will not end is cut off, which loses no more than a crash does. */
  async close(): Promise<void> {
    const timer = setTimeout(() => this.kill(), CLOSE_MS);
    this.#worker.postMessage('close');
    await this.ended;
    clearTimeout(timer);
  }

  async kill(): Promise<void> {
    await this.#worker.terminate();
  }
}

/** What `pg` takes for a socket. It corks each query, so the engine gets whole queries. */
export class EngineSocket extends Duplex {
  #streakBegan: number | undefined;

  constructor(private readonly engine: Engine) {
    super();
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  connect(): void {
    this.engine.ready.then(
      () => this.emit('connect'),
      (error) => this.destroy(error),
    );
  }

  /** Node takes up to 1,000 of a thread's messages in a row, so answers that bring more queries could shut out all else. */
  #receive(answer: Uint8Array): void {
    if (this.#streakBegan === undefined) {
      this.#streakBegan = performance.now();
      setImmediate(() => {
        this.#streakBegan = undefined;
      });
    }
    if (performance.now() - this.#streakBegan < LONGEST_STREAK_MS) this.push(answer);
    else setImmediate(() => this.push(answer));
  }

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const request = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    if (request[0] === TERMINATE) this.push(null);
    else this.engine.ask(request, (answer) => this.#receive(answer));
    done();
  }
}
