import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { adviceOnRefusal, type DatabaseRefusal, NO_PRIVILEGE, refusalIn } from './refusals.ts';
import { CONNECT_MS } from './watched-client.ts';

const OLDEST_VERSION = 15;
const NO_SUCH_DATABASE = '3D000';
const TABLE_EXISTS = '42P07';
const NO_SUCH_TABLE = '42P01';

function adviceOn({ code = '', message }: NodeJS.ErrnoException): string {
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'Use the host name that its certificate is made out to.';
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code))
    return "Its certificate comes from a private authority. Download that authority's certificate from your provider, and add sslrootcert=/path/to/it.pem to the URL.";
  if (code === 'ENOENT') return 'Check the path of the file that the URL names.';
  if (/does not support SSL/.test(message)) return 'Turn TLS on there, or take sslmode out of the URL.';
  if (/no encryption|SSL.* required/i.test(message)) return 'Add sslmode=verify-full to the URL.';
  if (code === 'ERR_INVALID_URL')
    return 'In a password, write # as %23, / as %2F and ? as %3F. Otherwise check the host and the port.';
  if (code === NO_SUCH_DATABASE) return 'Create that database, or correct the name at the end of the URL.';
  if (/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/.test(code) || /timeout/.test(message))
    return 'Check the host and the port, that Postgres runs, and that this machine may reach it.';
  if (code === NO_PRIVILEGE) return 'Have an administrator grant this role CONNECT on the database.';
  return adviceOnRefusal({ code, message }) ?? 'Check the address and the password.';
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

function adviceOnTables(refusal: DatabaseRefusal, { user = '', database = '' }: pg.Client): string {
  const [role, name] = [user, database].map(pg.escapeIdentifier);
  if (refusal.code === NO_PRIVILEGE)
    return `Use the role that owns them or, for a new database, have an administrator run in it: GRANT CREATE ON DATABASE ${name} TO ${role}; GRANT CREATE ON SCHEMA public TO ${role};`;
  if (refusal.code === TABLE_EXISTS) return "It holds another program's tables. Give Minutehand a database of its own.";
  if (refusal.code === NO_SUCH_TABLE)
    return `They belong in the schema public, and this role starts in another. Have an administrator run in it: GRANT CREATE ON SCHEMA public TO ${role}; ALTER ROLE ${role} IN DATABASE ${name} SET search_path = public;`;
  return adviceOnRefusal(refusal) ?? "The server's own log may say more.";
}

/** Rethrows Postgres's refusal to create or change the tables as the line that mends it. */
export function explainRefusedTables(error: Error, client: pg.Client): never {
  const refusal = refusalIn(error);
  if (!refusal) throw error;
  throw new StartupError(
    `DATABASE_URL: cannot create or change Minutehand's tables (${refusal.message}). ${adviceOnTables(refusal, client)}`,
  );
}
