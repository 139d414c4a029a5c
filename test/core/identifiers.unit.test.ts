import { expect, test } from 'vitest';
import { joinIdentifiers } from '../../src/core/identifiers.ts';

const SPELLINGS = ['PR625', 'PR #625', 'PR 625', 'PR-625', 'PR#625', 'PR no. 625'];

test.each(SPELLINGS)('a search for %s finds every other spelling', (query) => {
  expect(joinIdentifiers(query)).toBe('PR625');
  const words = query.replace('no. ', '').split(' ').map(joinIdentifiers);
  for (const spelling of SPELLINGS)
    for (const word of words) expect(joinIdentifiers(`We merged ${spelling} today`)).toContain(word);
});

test('thousands lose their separators, and decimals keep theirs', () => {
  expect(joinIdentifiers("$1,500; 12'500'000; 1,5; 0,125; 3.141")).toBe('$1500; 12500000; 1,5; 0,125; 3.141');
});
