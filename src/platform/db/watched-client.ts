import type { Socket } from 'node:net';
import pg from 'pg';

export const CONNECT_MS = 5000;
const SILENCE_MS = 5000;

/** The locks of a replica that was cut off in a transaction would otherwise be held until TCP gives up, hours later. */
const SET_UP = "select pg_backend_pid() as pid, set_config('idle_in_transaction_session_timeout', '15s', false)";

/** Asks over a new connection whether that server process is busy with a query, and not waiting for us. */
async function isAtWork(connectionString: string | undefined, pid: number): Promise<boolean> {
  const asker = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS, query_timeout: CONNECT_MS });
  try {
    await asker.on('error', () => {}).connect();
    const { rowCount } = await asker.query(
      "select from pg_stat_activity where pid = $1 and state = 'active' and wait_event_type is distinct from 'Client'",
      [pid],
    );
    return rowCount === 1;
  } catch (error) {
    // A refusal, such as "too many clients", comes from a server that is there.
    return error instanceof pg.DatabaseError;
  } finally {
    void asker.end();
  }
}

/**
 * A connection that ends itself when its answer will never come, as after a failover or in a network partition.
 * A time limit on queries would also end those that are merely slow.
 */
export class WatchedClient extends pg.Client {
  declare readyForQuery: boolean;

  constructor(private readonly config?: pg.ClientConfig) {
    super(config);
  }

  // @ts-expect-error: pools use only this form.
  override connect(done: (error?: Error) => void): void {
    super
      .connect()
      .then(() => this.on('error', () => {}).query(SET_UP))
      .then(
        ({ rows }) => {
          this.watch(this.connection.stream as Socket, rows[0].pid);
          done();
        },
        (error) => {
          this.connection.stream.destroy();
          done(error);
        },
      );
  }

  private watch(socket: Socket, pid: number): void {
    socket.setTimeout(SILENCE_MS).on('timeout', async () => {
      // A goodbye that is not returned would keep the pool from closing.
      if (socket.writableEnded) return void socket.destroy();
      if (this.readyForQuery) return;
      const { bytesRead } = socket;
      const atWork = await isAtWork(this.config?.connectionString, pid);
      if (atWork || socket.bytesRead > bytesRead) socket.setTimeout(SILENCE_MS);
      else socket.destroy(new Error('The database did not answer.'));
    });
  }
}
