import { HAN, HANGUL, KANA, KATAKANA } from '../../../../core/languages/name-shapes.ts';

export const LATIN = 'A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0370-\\u052f\\u1e00-\\u1eff';
export const HAS_CJK = new RegExp(`[${HAN}${KANA}${KATAKANA}${HANGUL}]`);
/** The marks of text without spaces that normalising leaves as they are. */
export const LIST_COMMA = '\u3001';
export const WIDE_COMMA = '\uff0c';
export const WIDE_STOP = '\u3002';

const WIDE_THOUSANDS = /(?<=[\uff10-\uff19])\uff0c(?=[\uff10-\uff19]{3})/g;
const ALL_BUT_WIDE_COMMAS = new RegExp(`[^${WIDE_COMMA}]+`, 'g');

/** Plain digits, letters and quotes. The wide comma stays, so that it never reads as a thousands separator. */
export function normalise(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(WIDE_THOUSANDS, ',')
    .replace(/[①-⑳]/g, ' ')
    .replace(ALL_BUT_WIDE_COMMAS, (run) => run.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .replace(/[\u2010\u2011\u2212]/g, '-')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}
