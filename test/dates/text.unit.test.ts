import { expect, test } from 'vitest';
import { likePattern, matchesTerms, searchTerms } from '../../src/core/text.ts';

test.each([
  ['Prüfung bestehen', 'PRUFUNG', true],
  ['Straße in Łódź', 'lodz strasse', true],
  ['ＡＢＣ会議のｶﾞｲﾄﾞ', 'abc ガイド 会議', true],
  ['회의록 작성', '회의', true],
  ['ガス', 'カス', false],
  ['한국', '하', false],
  ['Buy milk', 'milk bread', false],
])('%s searched for %s: %s', (text, query, found) => {
  expect(matchesTerms(text, searchTerms(query))).toBe(found);
});

test('LIKE wildcards stay text', () => {
  expect(likePattern('5%_\\')).toBe('%5\\%\\_\\\\%');
});
