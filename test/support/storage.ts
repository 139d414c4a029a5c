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

/** An empty database, as the settings that name it: a clone of the prepared one, unless `blank`. */
export async function createStorage({ blank = false, embedded = !postgresUrl } = {}) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'minutehand-test-'));
  const env: Record<string, string> = { DATA_DIR, SECRET_KEY };
  const name = `minutehand_test_${randomUUID().replaceAll('-', '')}`;
  const template: Record<string, string> = JSON.parse((!blank && process.env.TEST_TEMPLATE) || '{}');
  if (!embedded) {
    const source = template.DATABASE_URL ? new URL(template.DATABASE_URL).pathname.slice(1) : 'template1';
    await onPostgres(`create database ${name} template ${source}`);
    env.DATABASE_URL = Object.assign(new URL(postgresUrl as string), { pathname: name }).href;
  } else if (template.DATA_DIR && !template.DATABASE_URL) {
    cpSync(join(template.DATA_DIR, 'database'), join(DATA_DIR, 'database'), { recursive: true });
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
