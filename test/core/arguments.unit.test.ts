import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { parseArguments } from '../../src/core/arguments.ts';
import { AppError } from '../../src/core/errors.ts';

const input = z.object({
  title: z.string().min(1),
  count: z.int().optional(),
  done: z.boolean().optional(),
  notes: z.string().optional(),
  priority: z.enum(['low', 'high']).default('low'),
  tags: z.array(z.string()).optional(),
  items: z.array(z.object({ id: z.int(), notes: z.string().optional() })).optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});

function refusal(given: unknown) {
  try {
    parseArguments(input, given);
  } catch (error) {
    return (error as AppError).explain();
  }
  return undefined;
}

it('reads quoted values as their types, and leaves text alone', () => {
  const given = {
    title: '5',
    count: '5',
    done: 'false',
    priority: 'High',
    tags: '["a"]',
    items: '[{"id":"2"}]',
    data: '{"n":"5","none":null}',
  };
  expect(parseArguments(input, given)).toEqual({
    title: '5',
    count: 5,
    done: false,
    priority: 'high',
    tags: ['a'],
    items: [{ id: 2 }],
    data: { n: '5', none: null },
  });
  expect(parseArguments(input, { title: 5, tags: 'home' })).toMatchObject({ title: '5', tags: ['home'] });
});

it.each([null, ''])('takes %j for an unused option', (unused) => {
  const given = {
    title: 'A',
    count: unused,
    done: unused,
    notes: unused,
    priority: unused,
    tags: unused,
    items: [{ id: 1, notes: unused }],
  };
  expect(parseArguments(input, given)).toEqual({ title: 'A', priority: 'low', items: [{ id: 1 }] });
});

it('names the cause and the choices', () => {
  expect(refusal({ title: 'A', name: 'x' })).toMatch(/no argument "name".*title, count, done/);
  expect(refusal({ title: 'A', items: [{ id: 1, note: 'x' }] })).toMatch(/no argument "items.0.note".*id, notes/);
  expect(refusal({})).toContain('title: is required.');
  expect(refusal({ title: 'A', priority: 'urgent' })).toContain('Valid choices: low, high.');
  expect(refusal({ title: 'A', count: '5 apples' })).toContain('count:');
  expect(refusal({ title: 'A', done: 'no way' })).toContain('done:');
  expect(refusal({ title: 'a\0b' })).toContain('NUL');
  expect(refusal({ title: 'A', data: `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}` })).toContain('nested more than');
  expect(refusal(JSON.parse('{"title":"A","__proto__":{"count":1}}'))).toContain('no argument "__proto__"');
});

it('gives a valid value or an AppError for any input', () => {
  const anyArguments = fc.dictionary(fc.constantFrom(...Object.keys(input.shape)), fc.oneof(fc.jsonValue(), fc.json()));
  fc.assert(
    fc.property(anyArguments, (given) => {
      try {
        const parsed = parseArguments(input, { title: 'A', ...given });
        return input.safeParse(parsed).success;
      } catch (error) {
        return error instanceof AppError;
      }
    }),
    { seed: 20270102, numRuns: 1000 },
  );
});
