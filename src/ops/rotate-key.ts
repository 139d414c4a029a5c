import { eq, sql } from 'drizzle-orm';
import { decodeProtectedHeader } from 'jose';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Db } from '../platform/db/index.ts';
import { DATA_KEY, openSecrets } from '../platform/keys.ts';
import type { Log } from '../platform/log.ts';
import { serviceKeys } from '../platform/schema.ts';
import type { Secrets } from '../platform/secrets.ts';
import { withoutServers } from './exclusive.ts';
import { encryptedColumns, inBatches, requireUsers } from './tables.ts';

async function reencrypt(db: Db, old: Secrets, next: Secrets): Promise<number> {
  let count = 0;
  for (const names of await encryptedColumns(db)) {
    const [table, column] = [sql.identifier(names.table), sql.identifier(names.column)];
    const stored = sql`select ctid::text as address, ${column} as value from ${table} where ${column} is not null`;
    for await (const rows of inBatches<{ address: string; value: string }>(db, stored)) {
      for (const { address, value } of rows) {
        const binding = String(decodeProtectedHeader(value).binding);
        // The new data key is already under the new SECRET_KEY.
        if (binding === `service-key:${DATA_KEY}`) continue;
        const renewed = await next.encrypt(binding, await old.decrypt(binding, value));
        await db.execute(sql`update ${table} set ${column} = ${renewed} where ctid = ${address}::tid`);
        count++;
      }
    }
  }
  return count;
}

/** Replaces the data key as well, so the old SECRET_KEY with an old backup opens nothing written from now on. */
export function rotateKey(config: Config, log: Log, newKey: string): Promise<number> {
  return withoutServers(config, log, ({ db }) =>
    db.transaction(async (transaction) => {
      await requireUsers(transaction, config);
      const old = await openSecrets(transaction, config, systemClock);
      await transaction.delete(serviceKeys).where(eq(serviceKeys.name, DATA_KEY));
      return reencrypt(
        transaction,
        old,
        await openSecrets(transaction, { ...config, SECRET_KEY: newKey }, systemClock),
      );
    }),
  );
}
