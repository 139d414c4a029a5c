import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** Set to run the suite on a Postgres server instead of the embedded database. */
export const postgresUrl = process.env.TEST_DATABASE_URL;

export const SECRET_KEY = 'a key for tests only, never for real data';

export async function onPostgres(statement: string, url = postgresUrl) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database, as the settings that name it. `blank` skips the copy that spares the embedded one its first start. */
export async function createStorage({ blank = false, embedded = !postgresUrl } = {}) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'minutehand-test-'));
  const env: Record<string, string> = { DATA_DIR, SECRET_KEY };
  const name = `minutehand_test_${randomUUID().replaceAll('-', '')}`;
  const template = process.env.TEST_TEMPLATE_DIR;
  if (!embedded) {
    await onPostgres(`create database ${name}`);
    env.DATABASE_URL = Object.assign(new URL(postgresUrl as string), { pathname: name }).href;
  } else if (template && !blank) {
    cpSync(template, join(DATA_DIR, 'database'), { recursive: true });
  }
  return {
    env,
    async remove() {
      if (!embedded) await onPostgres(`drop database if exists ${name} with (force)`);
      rmSync(DATA_DIR, { recursive: true, force: true });
    },
  };
}

export type Storage = Awaited<ReturnType<typeof createStorage>>;
