import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const RULES = [
  'core/schema.ts',
  'features/minutes/store/access.ts',
  'features/teams/access.ts',
  'features/todos/access.ts',
];
/** These weigh or empty each of a person's tables, whose names they have only as text. */
const OVER_ALL_TABLES = ['core/storage-usage.ts', 'ops/thin-out.ts'];
/** `eq(tasks.userId, user.id)` or `user_id = ${user.id}`. A join on `users.id` names no caller. */
const OWNER_CONDITION = /eq\((?:\w+\.)?userId, (?!\w+s\.(?:id|userId)\b)|user_id = \$\{/;

test('only the access rules say whose rows a query reaches', () => {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => /\.tsx?$/.test(path));
  const stating = sources.filter((path) => OWNER_CONDITION.test(readFileSync(`src/${path}`, 'utf8')));
  expect(stating.map((path) => path.replaceAll('\\', '/')).sort()).toEqual([...RULES, ...OVER_ALL_TABLES].sort());
});
