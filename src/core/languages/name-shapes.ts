import { type Span, spanOf } from '../spans.ts';

/** Words that look like somebody's or something's name. `name` is without its honorific. */
export interface NameSpan extends Span {
  name: string;
}

export const HAN = '\\u4e00-\\u9fff\\u3005';
export const KANA = '\\u3041-\\u3096';
export const KATAKANA = '\\u30a1-\\u30fa\\u30fc';
export const HANGUL = '\\uac00-\\ud7a3';

/** The first group of the pattern that matches is the name itself. */
export function findNames(text: string, pattern: RegExp): NameSpan[] {
  return [...text.matchAll(pattern)].map((match) => ({ ...spanOf(match), name: match.slice(1).find(Boolean) ?? '' }));
}

/** A Korean or Chinese name of three characters is a surname and a given name of two. */
export function givenNames(parts: string[]): string[] {
  const [whole = ''] = parts;
  return parts.length > 1 ? parts.filter((part) => part.length > 1) : whole.length === 3 ? [whole.slice(1)] : [];
}
