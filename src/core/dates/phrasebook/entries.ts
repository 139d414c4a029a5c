import { WORD_EDGE } from '../../languages/letters.ts';
import type { Part, Phrases, Translated } from '../../languages/subjects/phrases.ts';
import { partsIn, toSource } from './parts.ts';

export interface PhraseEntry {
  pattern: RegExp;
  /** Undefined where a part has no value, as the day in "45 de mayo". */
  english(match: RegExpExecArray): string | undefined;
}

const SLOT = /\{([a-zA-Z]+)(\d?)\}/g;
/** Not within a word or a number, and not at the 5 of 2.5 or 10:05. */
const START = `${WORD_EDGE}(?!(?<=\\d[.,:])\\d)`;

/** `flag` is `y` to read a phrase from its start, and `g` to search a text. */
export function entriesOf(phrases: Phrases, language: Translated, flag: 'y' | 'g'): PhraseEntry[] {
  const partNamed = (name: string): Part => {
    const part = partsIn(language)[name];
    if (!part) throw new Error(`The phrasebook for ${language} has no part {${name}}.`);
    return part;
  };
  return Object.entries(phrases).map(([pattern, template]) => {
    const slots: string[] = [];
    const source = toSource(pattern, language).replace(SLOT, (slot, name) => {
      slots.push(slot);
      return `(${partNamed(name).pattern})`;
    });
    return {
      pattern: new RegExp(`${START}(?:${source})${WORD_EDGE}`, flag),
      english(match: RegExpExecArray): string | undefined {
        let isValid = true;
        const english = template.replace(SLOT, (slot, name) => {
          const written = match.find((group, index) => group && slots[index - 1] === slot);
          const value = written ? partNamed(name).english(written) : (partNamed(name).absent ?? '');
          isValid &&= value !== undefined;
          return value ?? '';
        });
        return isValid ? english.replace(/ +/g, ' ').trim() : undefined;
      },
    };
  });
}
