export type Language = 'en' | 'ja' | 'ko' | 'zh';

export const HAN = '\\u4e00-\\u9fff々';
export const KATAKANA = 'ァ-ヺー';
export const LATIN = 'A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0370-\\u052f\\u1e00-\\u1eff';
export const HAS_CJK = new RegExp(`[${HAN}ぁ-ゖ${KATAKANA}가-힣]`);

/** The language of most of the text. Han characters alone could be Japanese or Chinese, so the caller says which. */
export function languageOf(text: string, hanAlone: Language = 'zh'): Language {
  if (!HAS_CJK.test(text)) return 'en';
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const [hangul, kana, han] = [count(/[가-힣]/g), count(/[ぁ-ヺ]/g), count(/[\u4e00-\u9fff]/g)];
  if (hangul + kana + han < count(/[A-Za-z]+/g)) return 'en';
  if (hangul > kana + han) return 'ko';
  return kana * 20 > han || hanAlone === 'ja' ? 'ja' : 'zh';
}

/** Plain digits, letters and quotes. The Chinese comma stays, so that it never reads as a thousands separator. */
export function normalise(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(/(?<=[０-９])，(?=[０-９]{3})/g, ',')
    .replace(/[①-⑳]/g, ' ')
    .replace(/[^，]+/g, (run) => run.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .replace(/[\u2010\u2011\u2212]/g, '-')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}
