/** Builders for the checker's cues. A cue is matched against a sentence whose figures have been blanked out. */

type Part = string | RegExp;

/** One character of a blanked number, date or time. */
export const FIGURE = '\\0';

export function oneOf(...parts: Part[]): string {
  return `(?:${parts.map((part) => (typeof part === 'string' ? part : part.source)).join('|')})`;
}

/** Any of these, as whole words of plain English letters, in any case. */
export function phrases(...parts: Part[]): RegExp {
  return new RegExp(`\\b${oneOf(...parts)}(?![\\w'])`, 'i');
}

/** The same for words with accents, at which `\b` would break. */
export function accentedPhrases(...parts: Part[]): RegExp {
  return new RegExp(`(?<!\\p{L})${oneOf(...parts)}(?!\\p{L})`, 'iu');
}

/** Any of these, wherever it stands: for languages without spaces, and for parts that bring their own anchors. */
export function anywhere(...parts: Part[]): RegExp {
  return new RegExp(oneOf(...parts), 'i');
}
