import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { allowsSurface } from '../../src/core/operation.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import type { TestApp, TestUser } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import type { Probe } from './probe.ts';

export type Attempts = Awaited<ReturnType<Probe['seed']>>;

/** Written in the background, whatever the other person does. */
const BOOKKEEPING = ['activity'];

async function rowsOwnedBy(app: TestApp, userId: string) {
  const { db } = app.services;
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select table_name as name from information_schema.columns where table_schema = 'public' and column_name = 'user_id'`,
  );
  const rows: Record<string, unknown> = { users: await queryRows(db, sql`select * from users where id = ${userId}`) };
  for (const { name } of tables.filter((table) => !BOOKKEEPING.includes(table.name))) {
    rows[name] = await queryRows(
      db,
      sql`select owned::text from ${sql.identifier(name)} owned where user_id = ${userId} order by 1`,
    );
  }
  return rows;
}

const asText = (outcome: Promise<unknown>) => outcome.then((value) => JSON.stringify(value), String);

/** Tries everything as `other`, who must see none of the `secrets` and change nothing. Returns all that they saw. */
export async function attemptAll(
  app: TestApp,
  { owner, other, as }: { owner: TestUser; other: TestUser; as: string },
  { calls, resources = [], prompts = {}, pages = [] }: Attempts,
  secrets: string[],
) {
  const before = await rowsOwnedBy(app, owner.id);
  const seen: string[] = [];
  function check(what: string, sent: unknown, answer: string) {
    seen.push(answer);
    for (const secret of secrets) {
      // An answer may repeat a secret that was sent.
      const shown = JSON.stringify(sent).includes(secret) ? `"(id|title)":"[^"]*${secret}` : secret;
      expect(answer, `${what}, as ${as}`).not.toMatch(new RegExp(shown));
    }
  }

  const ctx = await other.webContext();
  for (const [name, attempts] of Object.entries(calls)) {
    const operation = app.services.catalog.findOperation(name);
    if (!operation) throw new Error(`No operation is named ${name}`);
    for (const args of attempts) {
      const answer = await asText(
        allowsSurface(operation, 'mcp') ? other.attempt(name, args) : invoke(operation, args, ctx),
      );
      // Arguments that are refused as such would prove nothing.
      expect(answer, name).not.toMatch(/unknown_argument|There is no argument|The server failed/);
      check(name, args, answer);
    }
  }
  for (const uri of resources) check(uri, '', await asText(other.client.readResource({ uri })));
  for (const [name, args] of Object.entries(prompts))
    check(name, '', await asText(other.client.getPrompt({ name, arguments: args })));
  const visitor = await signedInVisitor(app, other);
  for (const path of pages) check(path, path, (await visitor.get(path)).html);

  expect(await rowsOwnedBy(app, owner.id), `the owner's rows, after ${as}`).toEqual(before);
  return seen.join('\n');
}
