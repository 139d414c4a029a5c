import { expect, it } from 'vitest';
import { readGlossary, termsFor, withSpellings, writeGlossary } from '../../src/features/minutes/glossary/entries.ts';

const GLOSSARY = [
  { term: 'Siobhán', heard: ['Shivon', 'Chevonne'] },
  { term: 'std::vec', heard: [] },
  { term: '斎藤', heard: ['佐藤', '斉藤'] },
];

it.each([
  writeGlossary(GLOSSARY),
  '\ufeffSiobhán:\u00a0Shivon; Chevonne,\r\n\r\n  std::vec  \r\n斎藤：佐藤、斉藤\r\n'.normalize('NFD'),
  'Siobhán\tShivon\tChevonne\nstd::vec\t\n斎藤\t佐藤\nsiobhan: Shivon\n斎藤: 斉藤',
])('reads a glossary as it is typed or pasted (%#)', (text) => {
  expect(readGlossary(text)).toEqual(GLOSSARY);
});

it('names the line that it cannot read', () => {
  expect(() => readGlossary('Prysm\n\n: Prism')).toThrow(/Line 3/);
  expect(() => readGlossary('word '.repeat(30))).toThrow(/Line 1/);
});

it('learns each term once, and gives a drafter the terms of the note out of a long list', () => {
  const many = Array.from({ length: 500 }, (_, index) => ({ term: `Term${index}x` }));
  const spellings = ['Prism', 'Prison', 'Prism'].map((heard) => ({ term: 'Prysm', heard, line: 1 }));
  const learnt = withSpellings([], spellings);
  expect(learnt).toEqual([{ term: 'Prysm', heard: ['Prism', 'Prison'] }]);
  const given = termsFor([...learnt, ...many], ['Tom: the prism client']);
  expect([given.length, given[0]]).toEqual([60, learnt[0]]);
});
