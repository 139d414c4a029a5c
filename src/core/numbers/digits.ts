import type { Language } from '../languages/codes.ts';

/** 1,200,000 and 1,200.50 */
const COMMA_GROUPS = '[1-9]\\d{0,2}(?:,\\d{3})+(?!\\d)(?:\\.\\d+)?';
/** 1.200.000 and 1.200,50 */
const POINT_GROUPS = '[1-9]\\d{0,2}(?:\\.\\d{3})+(?!\\d)(?:,\\d\\d?(?!\\d))?';
/** 1'200, as in Switzerland. */
const APOSTROPHE_GROUPS = "\\d{1,3}(?:'\\d{3})+(?!\\d)";
/** 12 345 */
const SPACE_GROUPS = '\\d{1,3}(?: \\d{3})+(?!\\d)';
/** 1 200 000. Where spaces are not the custom, "room 12 345" is two numbers. */
const ROUND_SPACE_GROUPS = '\\d{1,3}(?: \\d{3})* \\d00(?!\\d)';
/** The ",5" of 1,5, but nothing in the list 1,2,3. */
const COMMA_DECIMALS = '(?<!\\d,\\d{1,3}),\\d+(?!,?\\d)';

export interface Digits {
  pattern: string;
  /** The likeliest first. */
  values(written: string): number[];
}

/** Numbers in digits, with the language's separators. With `eitherMark`, its writers use both 1.5 and 1,5. */
export function digitsIn(language: Language, eitherMark = false): Digits {
  const parts = new Intl.NumberFormat(language).formatToParts(12_345.6);
  const [group = ',', decimal = '.'] = ['group', 'decimal'].map(
    (type) => parts.find((part) => part.type === type)?.value,
  );
  const whole = `(?:${APOSTROPHE_GROUPS}|${/\s/.test(group) ? SPACE_GROUPS : ROUND_SPACE_GROUPS}|\\d+)`;
  const decimals = decimal === ',' ? `(?:\\.\\d+|${COMMA_DECIMALS})` : '(?:\\.\\d+)';
  return {
    pattern: `(?:${COMMA_GROUPS}|${POINT_GROUPS}|${whole}${decimals}?)`,
    values(written: string): number[] {
      const text = written.replace(/[ ']/g, '');
      const marks = text.match(/[.,]/g) ?? [];
      const grouped = Number(text.replace(/[.,]/g, ''));
      if (marks.length === 0 || (marks.length > 1 && marks[0] === marks.at(-1))) return [grouped];
      const fraction = Number(text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
      // Only one mark before three digits, as in 1.500, depends on the language.
      if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return [fraction];
      if (marks[0] !== decimal) return [grouped];
      if (!eitherMark) return [fraction];
      return text.endsWith('0') ? [grouped] : [fraction, grouped];
    },
  };
}
