import { HAN, HANGUL } from '../../../../core/languages/name-shapes.ts';
import { ENGLISH_NAMES } from '../../../../core/languages/subjects/names.ts';
import { after, before, overlaps, spanOf } from '../../../../core/spans.ts';
import type { Transcript } from '../../transcript/index.ts';
import { append } from '../text/collections.ts';
import type { Rules } from '../text/rules.ts';
import { HAS_CJK, normalise } from '../text/script.ts';
import { findTitledNames, TITLE_AFTER } from './cjk-names.ts';
import { findLatinNames, LATIN_WORD, opensQuestion } from './latin-names.ts';
import { isOrdinaryWord, isUsuallyWord } from './lexicon.ts';
import { cjkAliases, initialsOf, latinAliases, latinKey, type Mention, newPerson, type Person } from './person.ts';

const LONGEST_LATIN_NAME = 4;
const LONGEST_CJK_NAME = 10;
const IS_HAN = new RegExp(`[${HAN}]`);
const IS_HANGUL = new RegExp(`[${HANGUL}]`);
const ROLE_NOUN = new RegExp(`^ (?:${ENGLISH_NAMES.roleNoun})\\b`, 'i');

/** Everybody in a meeting, and the ways in which a text may refer to each. */
export class Directory {
  readonly people: Person[] = [];
  readonly #rules: Rules;
  readonly #byName = new Map<string, Person>();
  readonly #byAlias = new Map<string, Person[]>();
  readonly #byInitials = new Map<string, Person[]>();
  /** CJK names by their first character, and the first words of Latin aliases. */
  readonly #bySurname = new Map<string, Person[]>();
  readonly #openers = new Set<string>();

  constructor({ speakers, attendees }: Transcript, rules: Rules) {
    this.#rules = rules;
    for (const name of speakers) this.#add(name, 'speaker');
    for (const { name, initials } of attendees) {
      const person = this.#byName.get(name) ?? this.#add(name, 'listed');
      person.initials = initials;
      for (const label of initials) this.#byInitials.set(label.toLowerCase(), [person]);
    }
  }

  named(label: string | null): Person | undefined {
    return this.#byName.get(label ?? '');
  }

  /** Adds those whom the sentence talks about and who are not yet known. */
  learn(text: string, rules: Rules): void {
    const names = [...(rules.thorough ? findLatinNames(text) : []), ...findTitledNames(text, rules)];
    const known = names.length > 0 ? this.mentionsIn(text, rules) : [];
    for (const name of names) {
      if (!known.some((mention) => overlaps(mention, name)) && !this.#byName.has(name.name))
        this.#add(name.name, 'mentioned');
    }
  }

  mentionsIn(text: string, rules: Rules): Mention[] {
    const mentions = this.#latinMentions(text);
    if (!HAS_CJK.test(text)) return mentions;
    const titled = findTitledNames(text, rules).flatMap(({ name, start, end }) => {
      const people =
        this.#byAlias.get(name) ?? this.#bySurname.get(name[0] ?? '')?.filter((person) => person.name.startsWith(name));
      return people?.length ? [{ start, end, people }] : [];
    });
    const plain = this.#cjkMentions(text).filter((mention) => !titled.some((other) => overlaps(mention, other)));
    return [...mentions, ...titled, ...plain].sort((a, b) => a.start - b.start);
  }

  #add(label: string, standing: Person['standing']): Person {
    const person = newPerson(normalise(label), standing);
    this.people.push(person);
    this.#byName.set(label, person);
    const cjk = HAS_CJK.test(label);
    for (const alias of new Set(cjk ? cjkAliases(person, this.#rules) : latinAliases(person))) {
      // A word shared with somebody's name must not turn a participant into two people.
      if (!alias || (standing === 'mentioned' && this.#byAlias.has(alias))) continue;
      append(this.#byAlias, alias, person);
      this.#openers.add(cjk ? (alias[0] as string) : (alias.split(' ')[0] as string));
    }
    if (cjk && !person.anonymous) append(this.#bySurname, person.name[0] ?? '', person);
    if (standing !== 'mentioned')
      for (const initials of new Set(initialsOf(person))) append(this.#byInitials, initials, person);
    return person;
  }

  /** Most sentences name nobody, and this is far cheaper than finding out where. */
  #mayName(text: string): boolean {
    return (
      /[^ -~]|[A-Za-z][A-Z]\b/.test(text) ||
      (text.toLowerCase().match(LATIN_WORD) ?? []).some((word) => this.#openers.has(word)) ||
      /'[A-Z]/.test(text)
    );
  }

  #latinMentions(text: string): Mention[] {
    if (!this.#mayName(text)) return [];
    const tokens = [...text.matchAll(LATIN_WORD)];
    const mentions: Mention[] = [];
    for (const [index, token] of tokens.entries()) {
      const { start } = spanOf(token);
      if (start < (mentions.at(-1)?.end ?? 0)) continue;
      const mention = this.#openers.has(/^\w+$/.test(token[0]) ? token[0].toLowerCase() : latinKey(token[0]))
        ? this.#longestAlias(text, tokens.slice(index, index + LONGEST_LATIN_NAME))
        : undefined;
      const people = /^.{1,3}[A-Z]$/.test(token[0]) ? this.#byInitials.get(token[0].toLowerCase()) : undefined;
      if (mention) mentions.push(mention);
      else if (people) mentions.push({ ...spanOf(token), people });
    }
    return mentions;
  }

  #longestAlias(text: string, tokens: RegExpExecArray[]): Mention | undefined {
    const start = tokens[0]?.index ?? 0;
    for (const last of tokens.toReversed()) {
      const { end } = spanOf(last);
      const written = text.slice(start, end);
      const people = /[,;:?!]/.test(written) ? undefined : this.#byAlias.get(latinKey(written));
      if (!people || / [a-z]$/.test(written)) continue;
      const role = people[0]?.anonymous ? (ROLE_NOUN.exec(after(text, end))?.[0] ?? '') : '';
      if (last === tokens[0] && opensQuestion(text, start)) return undefined;
      if (last === tokens[0] && !role && !standsForName(written, before(text, start), after(text, end), people))
        return undefined;
      return { start, end: end + role.length, people };
    }
    return undefined;
  }

  #cjkMentions(text: string): Mention[] {
    const mentions: Mention[] = [];
    for (let start = 0; start < text.length; start++) {
      if (!this.#openers.has(text[start] as string) || (text[start] as string) < '\u3000') continue;
      for (let end = Math.min(text.length, start + LONGEST_CJK_NAME); end > start; end--) {
        const people =
          text[end - 1] === ' ' ? undefined : this.#byAlias.get(text.slice(start, end).replaceAll(' ', ''));
        if (!people) continue;
        const title = TITLE_AFTER.exec(after(text, end))?.[0] ?? '';
        const insideWord = IS_HAN.test(before(text, start, 1) + after(text, end, 1)) || this.#rules.language !== 'ja';
        if (IS_HANGUL.test(before(text, start, 1)) || (end - start === 1 && !title && insideWord)) break;
        mentions.push({ start, end: end + title.length, people });
        start = end - 1;
        break;
      }
    }
    return mentions;
  }
}

/** One word that is somebody's name may also be just a word: "mark it", "Will you?", "the marketing plan". */
function standsForName(word: string, left: string, right: string, [person]: Person[]): boolean {
  if (word === word.toLowerCase())
    return person?.anonymous ? ENGLISH_NAMES.article.test(left) || right.startsWith(', you') : !isOrdinaryWord(word);
  if (person?.anonymous && /^ (?:[A-Z]|\d+)\b(?<! I)/.test(right)) return false;
  return !(isUsuallyWord(word) && ENGLISH_NAMES.takesObject.test(right));
}
