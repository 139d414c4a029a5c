import { LRUCache } from 'lru-cache';
import { stemmer } from 'stemmer';
import { foldText } from '../../../../core/text.ts';
import { words } from './patterns.ts';
import { HAN, HAS_CJK, KATAKANA, LATIN, type Language } from './script.ts';
import * as vocabulary from './vocabulary.ts';

/** A word that carries meaning, in the form that its other spellings and inflections share. */
export interface Term {
  key: string;
  at: number;
}

const TOKEN = new RegExp(`[${LATIN}][${LATIN}\\d]*(?:'[a-z]+)?|[${HAN}]+|[${KATAKANA}]{2,}|[가-힣]+`, 'g');
const STOPWORDS = {
  ja: new RegExp(vocabulary.JAPANESE_STOPWORDS, 'g'),
  zh: new RegExp(vocabulary.CHINESE_STOPWORDS, 'g'),
};
const KOREAN_WORD = new RegExp(`^(.+?)${vocabulary.KOREAN_ENDING}?$`);
const KOREAN_STOPWORDS = new Set(vocabulary.KOREAN_STOPWORDS);
const ENGLISH_STOPWORDS = new Set(vocabulary.ENGLISH_STOPWORDS);
// Stemming would make "useful" of "us" and "owning" of "own", so only inflected verbs and nouns are stopped.
const STOPPED_STEMS = new Set(vocabulary.ENGLISH_STOPWORDS.filter((word) => word.length > 2).map(stem));
const SYNONYMS = new Map(
  vocabulary.SAME_MEANING.trim()
    .split('\n')
    .map(words)
    .flatMap((group) => group.map((word) => [stem(word), stem(group[0] ?? word)] as const)),
);
const keys = new LRUCache<string, string>({ max: 20_000 });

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
    const stopped = ENGLISH_STOPWORDS.has(word) || (/(?:s|ed|ing)$/.test(word) && STOPPED_STEMS.has(root));
    key = stopped || word.length < 2 ? '' : (SYNONYMS.get(root) ?? root);
    keys.set(token, key);
  }
  return key;
}

/** Chinese and Japanese have no spaces and Korean compounds vary in them, so these are compared in character pairs. */
export function findTerms(text: string, language: Language): Term[] {
  const stopwords = language === 'ja' || language === 'zh' ? STOPWORDS[language] : undefined;
  const content = stopwords ? text.replace(stopwords, (word) => ' '.repeat(word.length)) : text;
  const terms: Term[] = [];
  for (const { 0: token, index: at } of content.matchAll(TOKEN)) {
    const first = token[0] as string;
    if (first < '\u3000') {
      const key = englishKey(token);
      if (key) terms.push({ key, at });
    } else if (first >= '가') {
      const root = KOREAN_WORD.exec(token)?.[1] ?? token;
      if (KOREAN_STOPWORDS.has(root) || KOREAN_STOPWORDS.has(token)) continue;
      // The last syllable of a two-syllable noun may only look like a particle, as in 회의 and 추가.
      terms.push(...(token.length === 2 ? [{ key: token, at }] : []), ...pairs(root, at));
      if (root.length === 1) terms.push({ key: root, at });
    } else if (first >= 'ァ' && first <= 'ー') terms.push({ key: token.replace(/ー$/, ''), at });
    else terms.push(...pairs(token, at), ...[...token].map((key, offset) => ({ key, at: at + offset })));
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
