import { LRUCache } from 'lru-cache';
import { stemmer } from 'stemmer';
import { LANGUAGES, type Language } from '../../../../core/languages/index.ts';
import { HAN, HANGUL, KATAKANA } from '../../../../core/languages/name-shapes.ts';
import { CONTENT_WORDS } from '../../../../core/languages/subjects/content-words.ts';
import { foldText } from '../../../../core/text.ts';
import { words } from './collections.ts';
import { HAS_CJK, LATIN } from './script.ts';

/** A word that carries meaning, in the form that its other spellings and inflections share. */
export interface Term {
  key: string;
  at: number;
}

const TOKEN = new RegExp(
  `([${HAN}]+)|([${KATAKANA}]{2,})|([${HANGUL}]+)|[${LATIN}][${LATIN}\\d]*(?:'[st]|'[a-z]{1,2}\\b)?|[^\\P{L}\\u3000-\\ud7ff]+`,
  'gu',
);
const STOPWORDS = new Map<Language | undefined, Set<string>>(
  LANGUAGES.map((language) => [language, new Set(words(CONTENT_WORDS[language].stopwords).map(foldText))]),
);
const UNSPACED_STOPWORDS = new Map<Language | undefined, RegExp>(
  (['ja', 'zh'] as const).map((code) => [code, new RegExp(words(CONTENT_WORDS[code].stopwords).join('|'), 'g')]),
);
const KOREAN_WORD = new RegExp(`^(.+?)(?:${words(CONTENT_WORDS.ko.ending ?? '').join('|')})?$`);
// Stemming would make "useful" of "us" and "owning" of "own", so only inflected verbs and nouns are stopped.
const STOPPED_STEMS = new Set([...(STOPWORDS.get('en') ?? [])].filter((word) => word.length > 2).map(stem));
const SYNONYMS = new Map(
  (CONTENT_WORDS.en.sameMeaning ?? '')
    .trim()
    .split('\n')
    .map(words)
    .flatMap((group) => group.map((word) => [stem(word), stem(group[0] ?? word)] as const)),
);
const ROOT_LETTERS = 5;
const keys = new LRUCache<string, string>({ max: 20_000 });

const isStopword = (word: string, language: Language | undefined): boolean =>
  STOPWORDS.get(language)?.has(word) ?? false;

function stem(word: string): string {
  return stemmer(
    word.replace(/(?<=.{3}[iy])s(?=e[sdr]?$|ing$|ation)/, 'z').replace(/(?<=.{3})our(?=$|s$|ite|ed)/, 'or'),
  );
}

/** Empty for a stopword. */
export function englishKey(token: string): string {
  let key = keys.get(token);
  if (key === undefined) {
    const word = foldText(token).replace(/^.*n't$|'.*$/, '');
    const root = stem(word);
    const stopped = isStopword(word, 'en') || (/(?:s|ed|ing)$/.test(word) && STOPPED_STEMS.has(root));
    key = stopped || word.length < 2 ? '' : (SYNONYMS.get(root) ?? root);
    keys.set(token, key);
  }
  return key;
}

/** In other languages a word's first letters stand for it, which joins its inflections and many of its compounds. */
function spacedKey(token: string, language: Language | undefined): string {
  if (language === 'en' || language === 'ko' || UNSPACED_STOPWORDS.has(language)) return englishKey(token);
  const word = foldText(token);
  if (word.length < 2 || isStopword(word, language)) return '';
  return word.replace(/(?<=.{3})[aeo]?[sn]?$/, '').slice(0, ROOT_LETTERS);
}

function koreanTerms(token: string, at: number): Term[] {
  const root = KOREAN_WORD.exec(token)?.[1] ?? token;
  if (isStopword(root, 'ko') || isStopword(token, 'ko')) return [];
  // The last syllable of a two-syllable noun may only look like a particle.
  const whole = token.length === 2 ? [{ key: token, at }] : [];
  return [...whole, ...pairs(root, at), ...(root.length === 1 ? [{ key: root, at }] : [])];
}

/** Chinese and Japanese have no spaces and Korean compounds vary in them, so these are compared in character pairs. */
export function findTerms(text: string, language: Language | undefined): Term[] {
  const stopwords = UNSPACED_STOPWORDS.get(language);
  const content = stopwords ? text.replace(stopwords, (word) => ' '.repeat(word.length)) : text;
  const terms: Term[] = [];
  for (const { 0: token, 1: han, 2: katakana, 3: hangul, index: at } of content.matchAll(TOKEN)) {
    if (han) terms.push(...pairs(token, at), ...[...token].map((key, offset) => ({ key, at: at + offset })));
    else if (hangul) terms.push(...koreanTerms(token, at));
    else {
      // A katakana word is written with or without its final long vowel.
      const key = katakana ? token.replace(/\u30fc$/, '') : spacedKey(token, language);
      if (key) terms.push({ key, at });
    }
  }
  return terms;
}

function pairs(run: string, at: number): Term[] {
  return Array.from({ length: run.length - 1 }, (_, offset) => ({
    key: run.slice(offset, offset + 2),
    at: at + offset,
  }));
}

/** How much of a word a term is: a lone character is a hint, and a pair overlaps its neighbours. */
export function substance(key: string): number {
  if (!HAS_CJK.test(key)) return 1;
  return key.length === 1 ? 0.2 : 0.7;
}

/** Roughly how many words of content these terms make. */
export function amountSaid(keys: Iterable<string>): number {
  return [...keys].reduce((total, key) => total + substance(key), 0);
}

export function amountShared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return amountSaid([...a].filter((key) => b.has(key)));
}
