import { sql } from 'drizzle-orm';
import { afterAll, describe, expect, it } from 'vitest';
import { invoke } from '../../src/core/invoke.ts';
import { allowsSurface } from '../../src/core/operation.ts';
import { queryRows } from '../../src/platform/db/index.ts';
import { useApp } from '../support/app.ts';
import { signedInVisitor } from '../support/visitor.ts';
import { probes, startStandIns } from './all-probes.ts';

const standIns = await startStandIns();
const app = useApp({ env: standIns.env });
afterAll(standIns.stop);

/** Written in the background, whatever the stranger does. */
const BOOKKEEPING = ['activity'];

async function rowsOwnedBy(userId: string) {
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

describe('a second user', () => {
  const tried = new Set<string>();

  it.each(probes)("can neither read nor change the first one's %s", async (name, probe) => {
    const [owner, stranger] = [await app.newUser(), await app.newUser()];
    const marker = `private${name}marker`;
    const { calls, resources = [], prompts = {}, pages = [] } = await probe.seed({ app, owner, stranger, marker });
    const before = await rowsOwnedBy(owner.id);
    const strangerContext = await stranger.webContext();
    const asText = (outcome: Promise<unknown>) => outcome.then((value) => JSON.stringify(value), String);

    for (const [operationName, attempts] of Object.entries(calls)) {
      const operation = app.services.catalog.findOperation(operationName);
      if (!operation) throw new Error(`No operation is named ${operationName}`);
      for (const args of attempts) {
        tried.add(operation.name);
        const answer = await asText(
          allowsSurface(operation, 'mcp')
            ? stranger.attempt(operationName, args)
            : invoke(operation, args, strangerContext),
        );
        // Arguments that are refused as such would prove nothing.
        expect(answer, operationName).not.toMatch(/unknown_argument|There is no argument|The server failed/);
        // An answer may repeat a marker that the stranger sent.
        if (!JSON.stringify(args).includes(marker)) expect(answer, operationName).not.toContain(marker);
        else expect(answer, operationName).not.toMatch(new RegExp(`"(id|title)":"[^"]*${marker}`));
      }
    }
    for (const uri of resources) expect(await asText(stranger.client.readResource({ uri })), uri).not.toContain(marker);
    for (const [prompt, args] of Object.entries(prompts)) {
      expect(await asText(stranger.client.getPrompt({ name: prompt, arguments: args })), prompt).not.toContain(marker);
    }
    const visitor = await signedInVisitor(app, stranger);
    for (const path of pages.filter((each) => !each.includes(marker)))
      expect((await visitor.get(path)).html, path).not.toContain(marker);

    expect(await rowsOwnedBy(owner.id)).toEqual(before);
  });

  it('has tried every operation in the catalog', () => {
    expect(app.services.catalog.operations.map(({ name }) => name).filter((name) => !tried.has(name))).toEqual([]);
  });
});
