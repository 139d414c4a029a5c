import { setMaxListeners } from 'node:events';
import type { Log } from './log.ts';

/** What one running app has opened, closed in reverse order. */
export class Lifetime {
  readonly #closers: (() => unknown)[] = [];
  readonly #stopping = new AbortController();

  constructor(private readonly log: Log) {
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Aborts when the app begins to stop. Long waits, streams and jobs should end then. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  onClose(close: () => unknown): void {
    this.#closers.push(close);
  }

  beginStopping(): void {
    this.#stopping.abort();
  }

  async close(): Promise<void> {
    this.beginStopping();
    for (let close = this.#closers.pop(); close; close = this.#closers.pop()) {
      try {
        await close();
      } catch (err) {
        this.log.error({ err }, 'closing failed');
      }
    }
  }
}
