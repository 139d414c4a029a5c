import { randomBytes } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { queryRows } from '../../src/platform/db/index.ts';
import { openOperator } from '../replicas/operator.ts';

/** Remembers each secret of a run, to search for it afterwards. */
export function secretKeeper() {
  const kinds = new Map<string, string>();

  function note(kind: string, secret: unknown): string {
    if (typeof secret !== 'string' || secret.length < 12) throw new Error(`The run got no ${kind}: ${secret}`);
    kinds.set(secret, kind);
    return secret;
  }

  /** As it is, in a URL, in base64, and as Postgres prints bytes. */
  const spellings = (secret: string) => [
    secret,
    encodeURIComponent(secret),
    Buffer.from(secret).toString('base64').slice(0, -4),
    Buffer.from(secret).toString('hex'),
  ];

  return {
    note,
    make: (kind: string) => note(kind, randomBytes(20).toString('hex')),
    /** The kinds of secret that are in the text, each with the start of its line. */
    foundIn(text: string) {
      return [...kinds].flatMap(([secret, kind]) => {
        const line = text.split('\n').find((each) => spellings(secret).some((spelling) => each.includes(spelling)));
        return line ? [`${kind}: ${line.slice(0, 200)}`] : [];
      });
    },
  };
}

/** Every row of every table in every schema, a line each. */
export async function dumpDatabase(env: Record<string, string>) {
  const { services, close } = await openOperator(env);
  const read = (query: string) => queryRows<{ text: string }>(services.db, sql.raw(query));
  const tables = await read(
    "select format('%I.%I', schemaname, tablename) as text from pg_tables where schemaname not in ('pg_catalog', 'information_schema')",
  );
  const lines: string[] = [];
  for (const { text: table } of tables)
    lines.push(...(await read(`select whole::text as text from ${table} whole`)).map(({ text }) => `${table} ${text}`));
  await close();
  return lines.join('\n');
}
