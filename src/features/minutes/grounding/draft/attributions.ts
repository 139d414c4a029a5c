import { type Span, within } from '../../../../core/spans.ts';
import type { Mention } from '../people/person.ts';
import { isTasked, type Party, partiesIn, shares } from '../source/agents.ts';
import type { Reading } from '../source/sentence.ts';
import { saysAfter, saysBefore } from '../text/rules.ts';
import type { Section } from './sections.ts';

/** A draft's statement that these people are to do something, or said it. */
export interface Attribution {
  role: 'owner' | 'speaker';
  names: { written: string; people: Mention['people'] }[];
  /** What they are to do or said, as terms. */
  keys: string[];
  span: Span;
}

/** Being a sentence's subject is not enough: "Marius was absent" puts no words in his mouth. */
function roleOf(reading: Reading, party: Party, section: Section): Attribution['role'] | undefined {
  if (isTasked(reading, party) || (section === 'actions' && party.start === 0)) return 'owner';
  if (saysBefore(reading, 'credits', party.start)) return 'speaker';
  const speaks = saysAfter(reading, 'speaks', party.end) && !saysBefore(reading, 'objectBefore', party.start);
  return speaks ? 'speaker' : undefined;
}

export function attributionsIn(reading: Reading, section: Section): Attribution[] {
  const found = partiesIn(reading).flatMap((party) => {
    // Further into a sentence, a name that is no participant's is more often a product's: "Tom said that Besu will…"
    const isPerson = party.start === 0 || party.members.some(({ people }) => people[0]?.standing !== 'mentioned');
    const role = isPerson ? roleOf(reading, party, section) : undefined;
    return role ? [{ party, role }] : [];
  });
  const spans = shares(
    reading,
    found.map(({ party }) => party.start),
  );
  return found.map(({ party, role }, index) => {
    const span = spans[index] as Span;
    const keys = reading.terms.filter(({ at }) => within(at, span) && !within(at, party)).map(({ key }) => key);
    const names = party.members.map(({ start, end, people }) => ({ written: reading.text.slice(start, end), people }));
    return { role, names, keys, span };
  });
}
