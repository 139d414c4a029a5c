import type { Passage } from '../source/passages.ts';
import { after, append, before, maxBy } from '../text/patterns.ts';
import { initialsOf, type Mention, type Person } from './person.ts';

const INTRODUCES =
  /(?:\b(?:I'm|I am|my name is|my name's|this is|by me|(?:hi|hello|hey|morning)(?: \w+)?,? it's),? |我是[^、。]{0,12}|我叫|저는 )$/i;
const INTRODUCED = /^(?: here\b| speaking\b|です|と申します|입니다)/;
const THANKS = /(?:\bthanks?(?: you)?,? |谢谢|感谢)(?:我们的?)?$/i;
const THANKED = /^[、, ]*(?:ありがとう|감사|고맙)/;
const INVITES = /(?:\bover to(?: you,?)? |[有邀]?请(?:我们的?)?|交给)$/i;

/** Whether the name is spoken to its bearer, not about them. */
export function isAddress({ text }: { text: string }, { start, end }: Mention): boolean {
  const [left, right] = [before(text, start), after(text, end)];
  const opens = /(?:^|[,.、?!] ?|\b(?:so|and|ok|okay|hey|hi|then|thanks|you) |@|では|じゃあ|那么?|그럼 )$/i.test(left);
  return opens && /^(?:[,、?!:]|\.?$| ?[你您]| (?:can|could|would|will|do|are) you| please)/i.test(right);
}

/**
 * Works out which of "Speaker 1" or "Marketing" a named person is: from an introduction, from who answers when the
 * name is called, and from who is thanked. Failing that, it is any anonymous speaker who never uses the name.
 */
export function linkVoices(people: readonly Person[], passages: readonly Passage[]): void {
  const anonymous = people.filter((person) => person.standing === 'speaker' && person.anonymous).slice(0, 50);
  if (anonymous.length === 0) return;
  const clues = new Map<Person, [Person, number][]>();
  for (const passage of passages) {
    const { speaker, text, index } = passage;
    const other = (step: number): Person | undefined =>
      [1, 2, 3].map((distance) => passages[index + step * distance]?.speaker).find((next) => next && next !== speaker);
    for (const mention of speaker ? passage.mentions : []) {
      const [left, right] = [before(text, mention.start), after(text, mention.end)];
      const own = INTRODUCES.test(left) || (INTRODUCED.test(right) && !/さん|님/.test(text));
      const thanked = THANKS.test(left) || THANKED.test(right);
      const meant = thanked ? other(-1) : INVITES.test(left) || isAddress(passage, mention) ? other(1) : undefined;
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
    person.voices = new Set(anonymous.filter((voice) => votes(voice) >= Math.max(0, most)));
  }
}

/** Whether what `actor` said or took on may be put down to `person`. */
export function mayBe(person: Person, actor: Person | undefined): boolean {
  if (!actor) return false;
  return person === actor || person.voices.has(actor) || (actor.voices.size === 1 && actor.voices.has(person));
}
