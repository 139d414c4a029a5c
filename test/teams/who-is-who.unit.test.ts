import { expect, test } from 'vitest';
import { isPlaceholder } from '../../src/features/minutes/people/names.ts';
import { WhoIsWho } from '../../src/features/minutes/people/who-is-who.ts';
import { titleStem } from '../../src/features/minutes/series/suggest.ts';

const person = (name: string, id = name) => ({ id, name, email: `${id}@example.com` }) as never;
const mina = person('Mina Okafor');

function whose(owner: string, speakers: string[], teammates = ['Tom Lindqvist']) {
  const who = new WhoIsWho(
    mina,
    teammates.map((name, at) => person(name, `${name}${at}`)),
    speakers.map((name) => ({ label: name, name })),
    [owner],
    { here: new Map(), remembered: new Map() },
  );
  const { assigneeId, waiting } = who.holderOf(owner, true);
  const asked = who.owners([{ owner }] as never).some(({ couldBe }) => couldBe.length > 0);
  return `${assigneeId ? 'assigned' : waiting ? 'waiting' : 'mine'}${asked ? ', asked' : ''}`;
}

test.each([
  ['Tom Lindqvist', ['Mina Okafor'], undefined, 'assigned'],
  ['@tom lindqvist (design)', ['Mina Okafor'], undefined, 'assigned'],
  ['Tom', ['Mina Okafor', 'Tom Lindqvist'], undefined, 'assigned'],
  ['Tom', ['Mina Okafor', 'Tom'], undefined, 'waiting, asked'],
  ['Tom Lindqvist', ['Okafor, Mina', 'Lindqvist, Tom'], undefined, 'assigned'],
  ['Lindqvist, Tom', ['Okafor, Mina', 'Lindqvist, Tom (he/him)'], undefined, 'assigned'],
  ['Lindqvist, Tom', ['Mina Okafor'], undefined, 'waiting, asked'],
  ['Tom L.', ['Mina Okafor'], undefined, 'waiting, asked'],
  ['Tom', ['Mina Okafor', 'Tom Becker'], undefined, 'waiting'],
  ['Tom', ['Mina Okafor', 'Tom Becker', 'Tom Lindqvist'], undefined, 'waiting, asked'],
  ['Tom', ['Mina Okafor', 'Tom Lindqvist'], ['Tom Lindqvist', 'Tom Becker'], 'waiting, asked'],
  ['Tom Lindqvist', ['Mina Okafor'], ['Tom Lindqvist', 'Tom Lindqvist'], 'waiting, asked'],
  ['田中さん', ['Mina Okafor'], ['田中太郎'], 'waiting, asked'],
  ['Mina', ['Mina Okafor', 'Gus'], undefined, 'mine'],
  ['Mina', ['Mina Okafor', 'Mina Park'], undefined, 'mine, asked'],
  ['Mina Park', ['Mina Okafor', 'Mina Park'], undefined, 'waiting'],
  ['Mina and Tom Lindqvist', ['Mina Okafor'], undefined, 'mine'],
  ['Gus, Tom Lindqvist', ['Mina Okafor'], undefined, 'waiting'],
  ['Everyone', ['Mina Okafor'], undefined, 'mine'],
  ['Gus', ['Speaker 1', 'Gus'], undefined, 'mine, asked'],
])('%s, among %j and the team %j: %s', (owner, speakers, teammates, expected) => {
  expect(whose(owner, speakers, teammates)).toBe(expected);
});

test('a placeholder is told from a name', () => {
  const placeholders = ['Speaker 2', 'Speaker B', 'SPEAKER_00', '話者A', 'Them', 'Unknown speaker'];
  expect([...placeholders, 'Tom', 'Tom L.', 'TL', '田中'].filter(isPlaceholder)).toEqual(placeholders);
});

test.each([
  ['Weekly sync #12, 3 March', 'Weekly sync'],
  ['2026-03-10 Weekly sync', 'Weekly sync'],
  ['Weekly_sync_2026-03-10', 'Weekly sync'],
  ['Weekly sync – March 10, 2026 10:00', 'Weekly sync'],
  ['Board (week 14)', 'Board'],
  ['Mina/Tom 1:1', 'Mina/Tom 1:1'],
  ['B2B review', 'B2B review'],
  ['第12回 定例会 2026年3月10日', '定例会'],
])('the title %s is of the series %s', (title, stem) => {
  expect(titleStem({ title, language: 'en' })).toBe(stem);
});
