import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestLines, excerpts } from '../../src/core/search/lines.ts';
import { subjectOf } from '../../src/core/search/question.ts';
import { matchesTerms, searchTerms } from '../../src/core/search/terms.ts';

test.each([
  ['Prüfung bestehen', 'PRUFUNG', true],
  ['Straße in Łódź', 'lodz strasse', true],
  ['ＡＢＣ会議のｶﾞｲﾄﾞ', 'abc ガイド 会議', true],
  ['회의록 작성', '회의', true],
  ['ガス', 'カス', false],
  ['한국', '하', false],
  ['Buy milk', 'milk bread', false],
  ['Ship it on Friday', '"on friday" ship', true],
  ['Ship it on Friday', '“friday on”', false],
  ['Buy 5" nails', '5"', true],
  ['It costs $42,000.', '42000', true],
  ['Es kostet 1.250.000 €', '1,250,000', true],
  ['Host 192.168.100.200', '192.168.1', true],
  ['Merge PR625', 'PR no. 625', true],
  ['Merge PR 625 today', '"pr #625 today"', true],
  ['Merge PR 626', 'PR625', false],
  ['Merge PR 626 at a price of $625', 'PR 625', false],
  ['Merge PR 8 at a price of $7', 'pr #7', false],
  ['Merge PR-625', 'pr 625 merge', true],
  ['The 2027 plan for QA', 'QA 2027', true],
  ['500 errors in the API', 'API 500', true],
])('%s searched for %s: %s', (text, query, found) => {
  expect(matchesTerms(text, searchTerms(query))).toBe(found);
});

test.each([
  ['What did we decide about the venue, and did it change?', 'venue'],
  ['Who agreed to the $42,000 IT budget?', '$42,000 IT budget'],
  ['Has the "go to market" date changed?', '"go to market" date'],
  ["What's Priya's decision on Node.js?", 'Priya Node.js'],
  ['Was haben wir zum Budget beschlossen, und hat es sich geändert?', 'Budget'],
  ['¿Qué decidimos sobre el presupuesto?', 'presupuesto'],
  ["Qu'avons-nous décidé au sujet du budget ?", 'budget'],
  ['O que decidimos sobre o orçamento?', 'orçamento'],
  ['Who is it?', 'Who is it?'],
  ['change the venue', 'change the venue'],
])('the query %s is about %s', (query, subject) => {
  expect(subjectOf(query)).toBe(subject);
});

test('the lines shown cover the query between them', () => {
  const lines = ['The budget.', 'A budget.', 'Our budget.', 'My budget.', 'In Lisbon.', 'Nothing.'];
  expect(bestLines(lines, searchTerms('budget lisbon'))).toEqual(['The budget.', 'In Lisbon.']);
  expect(bestLines(lines, searchTerms('budget'))).toHaveLength(3);
});

test('excerpts are short, and lose nothing', () => {
  const line = fc.string({ unit: fc.constantFrom('word', ' ', '. ', '会議', '。', '😀'), maxLength: 900, size: 'max' });
  fc.assert(
    fc.property(line, (text) => {
      expect(excerpts(text).join('')).toBe(text);
      expect(excerpts(text).filter((piece) => [...piece].length > 282 || !piece.isWellFormed())).toEqual([]);
    }),
    { seed: 15 },
  );
});
