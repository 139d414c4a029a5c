// The thread that PGlite runs in. It speaks Postgres's wire protocol, so both databases share one driver.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import type { EngineMessage } from './engine.ts';
import { openPglite } from './pglite.ts';

/** AuthenticationOk and ReadyForQuery. */
const GREETING = Buffer.from('R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I', 'latin1');
/** The first byte of a message gives its type. */
const STARTUP = 0;

const port = parentPort as MessagePort;
const tell = (message: EngineMessage, transfer?: ArrayBuffer[]): void => port.postMessage(message, transfer);

/** After such an error Postgres is gone, and PGlite would call into its remains for ever. This ends only the thread. */
function exitIfFatal(line: string): boolean {
  const fatal = /^[^"]*?\] (?:FATAL|PANIC): +(.*)|^(Aborted\(.*)/.exec(line);
  if (!fatal) return true;
  tell({ fatal: fatal[1] ?? line });
  process.exit(1);
}

async function answer(database: PGlite, request: Uint8Array): Promise<Uint8Array> {
  if (request[0] !== STARTUP) {
    const parts: Uint8Array[] = [];
    await database.execProtocolRawStream(request, { onRawData: (part) => parts.push(part.slice()) });
    return Buffer.concat(parts);
  }
  // There is one session, which a new connection must find clean.
  await database.exec('rollback');
  await database.exec('deallocate all');
  return GREETING;
}

const database = await openPglite(workerData, exitIfFatal);
port.on('message', async (request: Uint8Array | 'close') => {
  if (request === 'close') return database.close().then(() => process.exit(0));
  const bytes = new Uint8Array(await answer(database, request));
  tell(bytes, [bytes.buffer]);
});
tell('ready');
