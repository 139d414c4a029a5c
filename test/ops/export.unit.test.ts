import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { streamJson } from '../../src/core/export.ts';

function withLazyLists(value: unknown): unknown {
  if (Array.isArray(value))
    return (async function* () {
      yield* value.map(withLazyLists);
    })();
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withLazyLists(member)]));
}

it('streams the same text as JSON.stringify gives', () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (value) => {
      expect(await text(streamJson(withLazyLists(value)))).toBe(JSON.stringify(value, null, 2));
    }),
    { seed: 1 },
  ));

it('streams a long text in parts, without cutting a character in two', async () => {
  const value = { notes: [{ text: 'a😀"\n会'.repeat(50_000), day: new Date(0) }] };
  const parts: string[] = [];
  for await (const part of streamJson(value)) parts.push(part);
  expect(parts.join('')).toBe(JSON.stringify(value, null, 2));
  expect(Math.max(...parts.map((part) => part.length))).toBeLessThan(50_000);
});
