import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { CONNECT_MS } from './watched-client.ts';

const OLDEST_VERSION = 15;
const NO_PRIVILEGE = '42501';

function adviceOn({ code = '', message }: NodeJS.ErrnoException): string {
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Use the host name that its certificate is made out to.';
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code))
    return "Its certificate comes from a private authority. Download that authority's certificate from your provider, and add sslrootcert=/path/to/it.pem to the URL.";
  if (code === 'ENOENT') return 'Check the path of the file that the URL names.';
  if (/does not support SSL/.test(message)) return 'Turn TLS on there, or take sslmode out of the URL.';
  if (/no encryption|SSL.* required/i.test(message)) return 'Add sslmode=verify-full to the URL.';
  return 'Check the address and the password.';
}

export async function connectOrExplain(connectionString: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS });
    await client.on('error', () => {}).connect();
    return client;
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    throw new StartupError(`DATABASE_URL: cannot connect (${failure.message || failure.code}). ${adviceOn(failure)}`);
  }
}

export async function requireVersion(client: pg.Client): Promise<void> {
  const { rows } = await client.query(
    "select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding",
  );
  if (rows[0].version >= OLDEST_VERSION && rows[0].encoding === 'UTF8') return;
  throw new StartupError(
    `DATABASE_URL: needs Postgres ${OLDEST_VERSION} or later and a UTF8 database, but found ${rows[0].version} and ${rows[0].encoding}.`,
  );
}

/** A pooler in transaction mode loses notifications, and with them cancellations and answers between replicas. */
export async function requireOwnSession(client: pg.Client, connectionString: string): Promise<void> {
  const channel = pg.escapeIdentifier(randomUUID());
  const sender = await connectOrExplain(connectionString);
  try {
    await client.query(`listen ${channel}`);
    await Promise.all([
      once(client, 'notification', { signal: AbortSignal.timeout(CONNECT_MS) }),
      sender.query(`notify ${channel}`),
    ]);
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
    throw new StartupError(
      'DATABASE_URL: this is a pooler in transaction mode, which loses the notifications that Minutehand needs. Connect to Postgres directly, or to a pooler in session mode (pool_mode = session in PgBouncer).',
    );
  } finally {
    await sender.end();
  }
}

/** Rethrows a refusal to create the tables as the line that mends it. */
export function explainPrivileges(error: Error, { user = '', database = '' }: pg.Client): never {
  const { code, message } = (error.cause ?? error) as pg.DatabaseError;
  if (code !== NO_PRIVILEGE) throw error;
  const [role, name] = [user, database].map(pg.escapeIdentifier);
  throw new StartupError(
    `DATABASE_URL: the role ${role} may not create or change Minutehand's tables (${message}). Use the role that owns them or, for a new database, have an administrator run in it: GRANT CREATE ON DATABASE ${name} TO ${role}; GRANT CREATE ON SCHEMA public TO ${role};`,
  );
}
