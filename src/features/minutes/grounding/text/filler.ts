import { LANGUAGES, type Language } from '../../../../core/languages/index.ts';
import { CONTENT_WORDS } from '../../../../core/languages/subjects/content-words.ts';

/** "the the" and "we can we can". */
const STUTTER = /(?<![\p{L}'])([\p{sc=Latin}']+(?: [\p{sc=Latin}']+){0,2})(?:,? \1(?![\p{L}']))+/giu;
const ASIDES = new Map<Language | undefined, { setOff: RegExp; anywhere: RegExp }>(
  LANGUAGES.flatMap((language) => {
    const { asides } = CONTENT_WORDS[language];
    if (!asides) return [];
    // "Like" is filler between commas, and a verb elsewhere.
    const setOff = new RegExp(`(?<=^|,) ?(?:${asides}),`, 'gi');
    return [[language, { setOff, anywhere: new RegExp(`\\b(?:${asides})\\b`, 'gi') }]];
  }),
);

const withoutSounds = (text: string, language: Language | undefined): string =>
  language ? text.replace(CONTENT_WORDS[language].fillers, '') : text;
const cut = (text: string, pattern: RegExp | undefined): string => (pattern ? text.replace(pattern, '') : text);

/** Speech as it is worth reading. */
export function withoutFiller(text: string, language: Language | undefined): string {
  return cut(withoutSounds(text, language).replace(/\s+/g, ' '), ASIDES.get(language)?.setOff)
    .replace(STUTTER, '$1')
    .trim();
}

/** For comparing only: it also loses the words that are filler just some of the time. */
export function withoutPossibleFiller(text: string, language: Language | undefined): string {
  return cut(withoutSounds(text, language), ASIDES.get(language)?.anywhere);
}
