import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../errors.ts';
import { LANGUAGES, type Language, languageName, onFirstUse } from '../../languages/codes.ts';
import { fold, hasOwnScript, WORD_EDGE } from '../../languages/letters.ts';
import { PHRASEBOOKS, type Translated } from '../../languages/subjects/phrases.ts';
import { tidy } from '../rules.ts';
import { entriesOf, type PhraseEntry } from './entries.ts';
import { toSource } from './parts.ts';

/** Real phrases have a handful of translations, and take a step or two for each word. */
const MOST_STEPS = 200;
const MOST_TRANSLATIONS = 8;
const LONGEST_PHRASE = 200;

const DIGIT_DATE = '\\d{1,4}(?:[-/]\\d{1,2}(?:[-/]\\d{2,4}|-\\d)?|(?:\\.\\d{1,2}\\.\\d{2,4}))';
const DIGIT_TIME = '\\d{1,2}(?::\\d\\d){1,2}(?: ?[ap]m)?|\\d{1,2} ?[ap]m';
const ZONE = '(?:utc|gmt)(?:[+-][\\d:]+)?|ces?t|[a-z]+/[a-z_/-]+';
const unchanged = (pattern: string): PhraseEntry => ({
  pattern: new RegExp(`(?:${pattern})${WORD_EDGE}`, 'y'),
  english: ([words]) => words,
});
/** What every language writes alike. */
const IN_ANY_LANGUAGE = [DIGIT_DATE, DIGIT_TIME, ZONE].map(unchanged);
/** Beside another script, Latin letters can only be English. */
const ENGLISH_WORD = unchanged('[a-z][a-z!]*|\\d+(?= ?[a-z])|(?<=[a-z] )\\d+|\\d{4}\\. ?\\d+\\. ?\\d+');

const translators = onFirstUse((language: Translated) => {
  const { dates, days, times, typed, repeats, falseFriends = '(?!)' } = PHRASEBOOKS[language];
  const entries = [dates, days, times, typed, repeats].flatMap((phrases) => entriesOf(phrases, language, 'y'));
  return {
    entries: [...entries, ...IN_ANY_LANGUAGE, ...(hasOwnScript(language) ? [ENGLISH_WORD] : [])],
    falseFriend: new RegExp(`${WORD_EDGE}(?:${toSource(falseFriends, language)})${WORD_EDGE}`, 'g'),
  };
});

/** Each way to put all of a phrase in English, those from longer entries first. */
function translations(text: string, entries: PhraseEntry[]): Set<string> {
  const results = new Set<string>();
  let steps = 0;
  const goOn = (from: number, sofar: string[]): void => {
    const start = from + (/^[ .]*/.exec(text.slice(from))?.[0].length ?? 0);
    if (start === text.length) results.add(sofar.filter(Boolean).join(' '));
    if (start === text.length || ++steps > MOST_STEPS || results.size >= MOST_TRANSLATIONS) return;
    const options = entries.flatMap(({ pattern, english }) => {
      pattern.lastIndex = start;
      const match = pattern.exec(text);
      const words = match?.[0] ? english(match) : undefined;
      return words === undefined ? [] : [{ words, end: pattern.lastIndex }];
    });
    for (const { words, end } of options.sort((a, b) => b.end - a.end)) goOn(end, [...sofar, words]);
  };
  goOn(0, []);
  return results;
}

type Reader<Result> = (english: string, language: Language) => Result | undefined;

function readAs<Result>(text: string, language: Language, own: Language, read: Reader<Result>): Result | undefined {
  if (language === 'en') return read(text.replace(/\.$/, ''), own);
  if (hasOwnScript(language) === /^[\0-\u024f]*$/.test(text)) return undefined;
  const { entries, falseFriend } = translators(language);
  // Spacing beside these scripts is a matter of taste.
  const folded = fold(text).replace(/ (?=[^\0-\u024f])|(?<=[^\0-\u024f]) /g, '');
  const rest = folded.replace(falseFriend, '');
  // Some other word, or a year, must show which language is meant.
  if (language !== own && rest !== folded && !/[a-z]{2}(?<![ap]m)|\d{4}/.test(rest)) return undefined;
  for (const english of translations(folded, entries)) {
    const result = read(english, language);
    if (result !== undefined) return result;
  }
  return undefined;
}

/**
 * Has `read`, which knows English, read a phrase in the writer's `own` language or in English.
 * Failing that, any other language will do, as long as all that understand every word agree on its meaning.
 */
export function readInAnyLanguage<Result>(
  phrase: string,
  own: Language | undefined = 'en',
  read: Reader<Result>,
): Result | undefined {
  if (phrase.length > LONGEST_PHRASE) return undefined;
  const text = tidy(phrase);
  for (const language of new Set<Language>([own, 'en'])) {
    const result = readAs(text, language, own, read);
    if (result !== undefined) return result;
  }
  const [first, ...others] = LANGUAGES.filter((language) => language !== own && language !== 'en')
    .map((language) => ({ language, result: readAs(text, language, own, read) }))
    .filter(({ result }) => result !== undefined);
  const rival = others.find(({ result }) => !isDeepStrictEqual(result, first?.result));
  if (!first || !rival) return first?.result;
  throw new AppError(
    'ambiguous_date',
    `means one thing in ${languageName(first.language)} and another in ${languageName(rival.language)}.`,
    {
      fix: 'Write it as YYYY-MM-DD, or choose your language in the settings.',
    },
  );
}
