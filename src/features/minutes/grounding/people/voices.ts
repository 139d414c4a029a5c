import type { Passage } from '../source/passages.ts';
import type { Reading } from '../source/sentence.ts';
import { append, maxBy } from '../text/collections.ts';
import { saysAfter, saysBefore } from '../text/rules.ts';
import { TITLE } from './cjk-names.ts';
import { initialsOf, type Mention, type Person } from './person.ts';

const ENDS_IN_TITLE = new RegExp(`${TITLE}$`);

/** Whether the name is spoken to its bearer, not about them. */
export function isAddress(reading: Reading, { start, end }: Mention): boolean {
  return saysBefore(reading, 'calledBefore', start) && saysAfter(reading, 'calledAfter', end);
}

/**
 * Works out which of "Speaker 1" or "Marketing" a named person is: from an introduction, from who answers when the
 * name is called, and from who is thanked. Failing that, where few speakers have names, it is any anonymous speaker
 * who never uses the name.
 */
export function linkVoices(people: readonly Person[], passages: readonly Passage[]): void {
  const anonymous = people.filter((person) => person.standing === 'speaker' && person.anonymous).slice(0, 50);
  if (anonymous.length === 0) return;
  const isMostlyNamed = people.filter(({ standing }) => standing === 'speaker').length > 2 * anonymous.length;
  const clues = new Map<Person, [Person, number][]>();
  for (const passage of passages) {
    const { speaker, text, index } = passage;
    const other = (step: number): Person | undefined =>
      [1, 2, 3].map((distance) => passages[index + step * distance]?.speaker).find((next) => next && next !== speaker);
    for (const mention of speaker ? passage.mentions : []) {
      const { start, end } = mention;
      // Nobody gives their own name an honorific.
      const ownAfter = saysAfter(passage, 'introducesAfter', end) && !ENDS_IN_TITLE.test(text.slice(start, end));
      const own = ownAfter || saysBefore(passage, 'introducesBefore', start);
      const thanked = saysBefore(passage, 'thanksBefore', start) || saysAfter(passage, 'thanksAfter', end);
      const called = saysBefore(passage, 'invites', start) || isAddress(passage, mention);
      const meant = thanked ? other(-1) : called ? other(1) : undefined;
      for (const person of mention.people) {
        append(clues, person, [speaker as Person, own ? 100 : -2]);
        if (meant && !own) append(clues, person, [meant, 1]);
      }
    }
  }
  for (const person of people.filter(({ standing }) => standing !== 'speaker')) {
    const votes = (voice: Person): number =>
      (clues.get(person) ?? []).reduce((total, [who, vote]) => total + (who === voice ? vote : 0), 0) +
      (initialsOf(person).includes(voice.name.toLowerCase()) ? 50 : 0);
    const [, most] = maxBy(anonymous, votes);
    person.voices = new Set(anonymous.filter((voice) => votes(voice) >= Math.max(isMostlyNamed ? 1 : 0, most)));
  }
}

/** Whether what `actor` said or took on may be put down to `person`. */
export function mayBe(person: Person, actor: Person | undefined): boolean {
  if (!actor) return false;
  return person === actor || person.voices.has(actor) || (actor.voices.size === 1 && actor.voices.has(person));
}

/** Any other name may be a speaker's nickname, or the team or product that they speak for. */
export const isParticipant = ({ standing, voices }: Person): boolean => standing !== 'mentioned' || voices.size === 1;
