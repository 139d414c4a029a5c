import type { Language } from './codes.ts';
import { tellingWords } from './en/common-words.ts';
import { COMMON_WORDS, COMMON_WORDS_WITHOUT_RULES } from './subjects/common-words.ts';

const SAMPLE_LENGTH = 6_000;
/** Running text is a third common words, and the tersest notes still have a few in a hundred. */
const LONG_TEXT_WORDS = 150;
const LEAST_COMMON_SHARE = 0.03;
/** Names apart, English has next to no such words: a café, a résumé. */
const ACCENTED_WORD = /(?<![\p{L}\p{M}])(?=\p{Ll})[a-z]*(?![a-z])[\p{sc=Latin}\p{M}]/gu;
const LOANWORDS = 2;

const CANDIDATES = [
  ...Object.entries(COMMON_WORDS).map(([code, list]) => ({ language: code as Language | undefined, list })),
  ...COMMON_WORDS_WITHOUT_RULES.map((list) => ({ language: undefined, list })),
].map(({ language, list }) => ({ language, common: new Set(list.split(/\s+/)) }));

/**
 * The language of most of a text, or undefined for one that there are no rules for.
 * `likely` settles what the text leaves open: a few words, or Han characters alone.
 */
export function detectLanguage(text: string, likely: Language = 'en'): Language | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  const words = sample.match(/[\p{sc=Latin}\p{M}]+/gu) ?? [];
  const [hangul, kana, han] = [count(/\p{sc=Hangul}/gu), count(/[\p{sc=Hira}\p{sc=Kana}]/gu), count(/\p{sc=Han}/gu)];
  const otherWords = count(/[^\P{L}\p{sc=Latin}\p{sc=Hangul}\p{scx=Hira}\p{scx=Kana}\p{sc=Han}]{1,8}/gu);
  if (otherWords > words.length + hangul + kana + han) return undefined;
  const accented = text.slice(0, SAMPLE_LENGTH).match(ACCENTED_WORD)?.length ?? 0;
  if (hangul + kana + han < Math.max(words.length, 1)) return byCommonWords(words, accented, likely);
  if (hangul > kana + han) return 'ko';
  return kana * 20 > han || (likely === 'ja' && han < 50) ? 'ja' : 'zh';
}

function byCommonWords(words: string[], accented: number, likely: Language): Language | undefined {
  const expected = likely in COMMON_WORDS ? likely : 'en';
  let best = { language: expected as Language | undefined, hits: 0 };
  for (const { language, common } of CANDIDATES) {
    const found = words.filter((word) => common.has(word));
    // One word, however often it comes, may be a name: Dan, Les, Per.
    const isTold = new Set(found).size > (language ? 1 : 2) || found.some((word) => tellingWords.includes(word));
    const hits = language === expected ? found.length + 0.5 : isTold ? found.length : 0;
    if (hits > best.hits) best = { language, hits };
  }
  if (best.language === 'en' && accented > best.hits + LOANWORDS) return undefined;
  return words.length >= LONG_TEXT_WORDS && best.hits < words.length * LEAST_COMMON_SHARE ? undefined : best.language;
}
