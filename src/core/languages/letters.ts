import type { Language } from './codes.ts';

/** Not in the middle of a word or number in Latin letters. Unlike `\b`, it holds anywhere in other scripts. */
export const WORD_EDGE = '(?!(?<=[a-zß\\d])[a-zß\\d])';

const withoutAccent = (letter: string): string => letter.normalize('NFD').charAt(0);

/** Lower case without accents, which people leave out when they type. Every offset is kept. */
export function fold(text: string): string {
  return text.replace(/[À-ÿ]/g, withoutAccent).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/** A pattern for folded text from one that is spelt properly: "fünf" then matches "funf" and "fuenf". */
export function foldPattern(pattern: string): string {
  return pattern.replace(/[äöü]/g, '$&e?').replace(/ß/g, '(?:ß|ss)').replace(/[à-ÿ]/g, withoutAccent);
}

/** Languages whose words cannot be taken for those in Latin letters, and that need no spaces between them. */
export function hasOwnScript(language: Language): boolean {
  return language === 'ja' || language === 'ko' || language === 'zh';
}

/** Whose rules apply to a sentence in `language`: those of each script in it, and one language in Latin letters. */
export function languagesIn(text: string, language: Language): Language[] {
  const latin = hasOwnScript(language) ? 'en' : language;
  if (!/[\u3000-\ud7ff]/.test(text)) return [latin];
  const found: Language[] = /\p{sc=Hangul}/u.test(text) ? ['ko'] : [];
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) found.push('ja');
  else if (/\p{sc=Han}/u.test(text))
    found.push(...(language === 'ja' || language === 'zh' ? [language] : (['zh', 'ja'] as const)));
  return [...found, latin];
}
