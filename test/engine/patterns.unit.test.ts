import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoundedRegExp } from '../../src/features/workflows/engine/language/bounded-regexp.ts';
import { linearPattern } from '../../src/features/workflows/engine/language/linear-pattern.ts';

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('a', 'b', '.', '\\s', '\\S', '\\w', '\\d', '[^a]', '[a\\s]', 'é'),
    tie('pattern').map((inner) => `(${inner})`),
    tie('pattern').map((inner) => `(?:${inner})`),
  ),
  term: fc.oneof(
    {
      weight: 5,
      arbitrary: fc
        .tuple(tie('atom'), fc.constantFrom('', '', '*', '+', '?', '+?', '{1,2}'))
        .map((parts) => parts.join('')),
    },
    { weight: 1, arbitrary: fc.constantFrom('^', '$', '\\b', '|') },
  ),
  pattern: fc.array(tie('term'), { minLength: 1, maxLength: 3 }).map((terms) => terms.join('')),
}));
const text = fc.string({ unit: fc.constantFrom('a', 'b', '1', ' ', '\u00a0', '\n', '\r', 'é', '😀'), maxLength: 6 });

test('the linear engine gives the answers that JavaScript gives', () => {
  let linear = 0;
  const property = fc.property(pattern, fc.constantFrom('g', 'gm', 'gi'), text, (source, flags, subject) => {
    const [native, bounded] = [new RegExp(source, flags), new BoundedRegExp(new RegExp(source, flags))];
    const shown = (match) => match && [match.index, ...match];
    for (let count = 0; count < 3; count++) expect(shown(bounded.exec(subject))).toEqual(shown(native.exec(subject)));
    expect(new BoundedRegExp(new RegExp(source, 'uy')).test(subject)).toBe(new RegExp(source, 'uy').test(subject));
    linear += Number(linearPattern(native, true) !== undefined);
  });
  fc.assert(property, { seed: 19, numRuns: 1000 });
  expect(linear).toBeGreaterThan(200);
});

test('a pattern that would backtrack for years gets its answer', () => {
  expect(new BoundedRegExp(/^(a+)+$/g).exec(`${'a'.repeat(60)}!`)).toBeNull();
});
