import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Db } from './db/index.ts';
import { syncToDisk } from './files.ts';
import { serviceKeys } from './schema.ts';
import { createSecrets, randomToken, type Secrets } from './secrets.ts';
import { StartupError } from './startup-error.ts';

export const DATA_KEY = 'data';

export const keyFile = (dataDir: string): string => join(dataDir, 'secret.key');

export class KeyError extends StartupError {
  /** `problem` goes before the name of what the key does not open. */
  constructor(readonly problem: string) {
    super(
      `SECRET_KEY: ${problem} the database. Set it to the key that the database was made with. If that is lost, run \`minutehand backup create FILE\` and then \`minutehand backup restore FILE --replace --without-secrets\`.`,
    );
  }
}

function generatedKey(dataDir: string): string {
  const file = keyFile(dataDir);
  if (!existsSync(file)) {
    const aside = `${file}.${process.pid}`;
    try {
      mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      writeFileSync(aside, `${randomToken()}\n`, { mode: 0o600, flush: true });
      // Unlike a rename, a link fails when another process was first, whose key then stands.
      linkSync(aside, file);
      syncToDisk(dataDir, 'folder');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!existsSync(file)) throw new StartupError(`DATA_DIR: cannot write ${file} (${code}). Or set SECRET_KEY.`);
    }
    rmSync(aside, { force: true });
  }
  return readFileSync(file, 'utf8').trim();
}

/** Reads a key of the service, creating it on first use. Replicas that race all get the winner's. */
export async function serviceKey(
  db: Db,
  secrets: Secrets,
  name: string,
  create: () => string | Promise<string>,
): Promise<string> {
  const binding = `service-key:${name}`;
  const [stored] = await db.select().from(serviceKeys).where(eq(serviceKeys.name, name));
  if (stored) return secrets.decrypt(binding, stored.valueEncrypted);
  const valueEncrypted = await secrets.encrypt(binding, await create());
  await db.insert(serviceKeys).values({ name, valueEncrypted }).onConflictDoNothing();
  return serviceKey(db, secrets, name, create);
}

export async function openSecrets(db: Db, config: Config, clock: Clock): Promise<Secrets> {
  const file = keyFile(config.DATA_DIR);
  // A new key could only be the wrong one.
  if (!config.SECRET_KEY && (await db.$count(serviceKeys)) > 0 && !existsSync(file))
    throw new KeyError(`it is not set and ${file} does not exist, so there is no key for`);
  const outer = createSecrets(config.SECRET_KEY ?? generatedKey(config.DATA_DIR), clock);
  try {
    return createSecrets(await serviceKey(db, outer, DATA_KEY, randomToken), clock);
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_JWE_DECRYPTION_FAILED') throw error;
    throw new KeyError(`${config.SECRET_KEY ? 'this key' : `the key in ${file}`} does not match`);
  }
}
